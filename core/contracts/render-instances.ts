import type { Vec3 } from '../math/vectors';

/** How a body is drawn. */
export interface RenderInstance {
  /** One of the mode's models, counted from 1. The mode's view has a mesh for each. */
  model: number;
  /** What the model, which is 1 m across, is scaled by. */
  size: Vec3;
  /** 0xRRGGBB */
  color: number;
}

/** Floats in a look record: model (0 for a slot that is not drawn), size x y z, colour. */
export const LOOK_FLOATS = 5;
