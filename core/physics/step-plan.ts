import type { Accuracy } from './defs';

/** How a world steps at the moment, and why. */
export interface StepPlan {
  accuracy: Accuracy;
  /** The engine's steps in each of the world's. */
  substeps: number;
  /** How many times its usual count of solver iterations the engine makes. */
  iterationFactor: number;
  /** How deep bodies may rest in each other, in m. Without it, the engine's own tuning holds. */
  tolerance?: number;
  /** What called for more than a plain step, the most demanding first: "Bodies 2 mm thin". */
  reasons: readonly string[];
  /** Whole sentences on how the scene is beyond this accuracy or this engine. */
  warnings: readonly string[];
}
