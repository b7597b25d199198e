// The messages of the worker that works out models' solids, and is ended to cancel that.
import type { Model, ModelSolid } from '../document/assets';
import type { Quality } from '../geometry/decomposition';

export interface SolidOrder {
  model: Model;
  /** Without one, the solid is only measured. */
  quality?: Quality;
}

export type SolidMessage =
  | { type: 'progress'; share: number }
  | { type: 'done'; solid: ModelSolid }
  | { type: 'failed'; reason: string };
