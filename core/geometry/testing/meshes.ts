import { BoxGeometry, LatheGeometry, Vector2 } from 'three';

export const meshOf = ({ attributes, index }) => ({
  positions: new Float32Array(attributes.position.array),
  indices: new Uint32Array(index.array),
});

export const box = (size, at = [0, 0, 0]) => meshOf(new BoxGeometry(...size).translate(...at));

/** An outline of [radius, height] pairs, turned about y. */
const turned = (...outline) =>
  meshOf(
    new LatheGeometry(
      outline.map((point) => new Vector2(...point)),
      32,
    ),
  );

/** 8 cm wide and 10 cm tall, with a wall and a floor of 5 mm. */
export const MUG = turned([0, 0], [0.04, 0], [0.04, 0.1], [0.035, 0.1], [0.035, 0.005], [0, 0.005]);
/** The same as one sheet. */
export const PAPER_CUP = turned([0, 0], [0.04, 0], [0.04, 0.1]);
