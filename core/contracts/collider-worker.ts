// The messages of the worker that works out models' solids and cuts, and is ended to cancel that.
import type { CutPiece, Model, ModelSolid } from '../document/assets';
import type { Quality } from '../geometry/decomposition';
import type { CutSettings } from '../geometry/fracture/patterns';

export interface SolidOrder {
  model: Model;
  /** Without one, the solid is only measured. */
  quality?: Quality;
}

export interface CutOrder {
  model: Model;
  cut: CutSettings;
}

export type SolidMessage =
  | { type: 'progress'; share: number }
  | { type: 'done'; result: ModelSolid | CutPiece[] }
  | { type: 'failed'; reason: string };
