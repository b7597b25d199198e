import type { Vec3 } from '../math/vectors';

/** How a body is drawn. */
export interface RenderInstance {
  /** One of the mode's models, counted from 1, for which its view has a mesh. 0 hides the body. */
  model: number;
  /** What the model, which is 1 m across, is scaled by. */
  size: Vec3;
  /** 0xRRGGBB */
  color: number;
  /** Which of its model's finishes it has, counted from 0. */
  finish?: number;
  /** What the mode knows the body by. It must be exact in a 32-bit float. */
  id?: number;
}

/** Floats in a look record: model (0 for a slot that is not drawn), size x y z, colour, id, finish. */
export const LOOK_FLOATS = 7;

/** An id from 0 up is stored as one more, which leaves 0 for none. */
export function writeLook(looks: Float32Array, slot: number, look?: RenderInstance): void {
  const { model = 0, size = [0, 0, 0], color = 0, id, finish = 0 } = look ?? {};
  looks.set(
    [model, ...size, color, id === undefined ? 0 : id + Number(id >= 0), finish],
    slot * LOOK_FLOATS,
  );
}

export function idInSlot(looks: Float32Array, slot: number): number | undefined {
  const stored = looks[slot * LOOK_FLOATS + 5];
  return stored ? stored - Number(stored > 0) : undefined;
}
