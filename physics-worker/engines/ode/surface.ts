import type { EngineSettings } from '../../../core/physics/defs';
import type { ODE_SETTINGS } from '../../../core/contracts/engines/ode';

const UNSET = -1;

/** The record that addon/surface.h describes. */
export function surfaceRecord({ ode = {} }: EngineSettings): Float32Array {
  const field = (name: keyof typeof ODE_SETTINGS): number =>
    typeof ode[name] === 'number' ? ode[name] : UNSET;
  return Float32Array.of(
    field('friction'),
    Number(ode.friction === 'infinite'),
    field('bounce'),
    field('bounceVelocity'),
    field('softCfm'),
    field('softErp'),
    field('iterations'),
  );
}
