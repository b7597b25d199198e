import type { IntegrationParameters } from '@dimforge/rapier3d-simd-compat';
import type { SolverSettings } from '../../world/backend';

/** Rapier's defaults: two lengths in m, and how fast a contact springs back, in Hz. */
const ALLOWED_OVERLAP = 0.005;
const PREDICTION_DISTANCE = 0.02;
const CONTACT_FREQUENCY = 30;

/** Without a tolerance or more iterations, every setting is Rapier's default. */
export function tuneSolver(
  parameters: IntegrationParameters,
  { timestep, iterationFactor, tolerance }: SolverSettings,
): void {
  parameters.dt = timestep;
  // Rapier's solver iterations are substeps of its own.
  parameters.numInternalPgsIterations = Math.round(iterationFactor);
  // A hit that is foreseen a step early loses its bounce, so the prediction is short. A sweep leaves
  // a body the allowed overlap away from what it hit, which has to be well within the prediction.
  parameters.normalizedPredictionDistance = Math.min(
    PREDICTION_DISTANCE,
    4 * (tolerance ?? Infinity),
  );
  parameters.normalizedAllowedLinearError = Math.min(
    ALLOWED_OVERLAP,
    0.4 * (tolerance ?? Infinity),
  );
  // Contacts are springs, which shorter steps let be stiffer.
  const stiffening = tolerance === undefined ? 1 : Math.max(1, 1 / (60 * timestep));
  parameters.contact_natural_frequency = CONTACT_FREQUENCY * stiffening;
}
