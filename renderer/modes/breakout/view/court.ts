import {
  AdditiveBlending,
  BoxGeometry,
  BufferAttribute,
  type BufferGeometry,
  Color,
  Group,
  Mesh,
  MeshBasicMaterial,
  MeshPhongMaterial,
  PlaneGeometry,
  ShadowMaterial,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import {
  BACKBOARD_Z,
  COURT_WIDTH,
  DEPTH,
  HALF_WIDTH,
} from '../../../../core/contracts/breakout/court';
import { type Palette, PALETTES } from '../worlds/palettes';

export const WALL = 0.7;
const TRIM = 0.16;
const FRONT_Z = DEPTH / 2;
/** The walls are made of plates about this many m long, with a lamp between each two. */
const PLATE = 4.5;
const DANGER = 0xff3050;

/** A box between two corners. */
function slab([left, bottom, back]: number[], [right, top, front]: number[]): BufferGeometry {
  return new BoxGeometry(right - left, top - bottom, front - back).translate(
    (left + right) / 2,
    (bottom + top) / 2,
    (back + front) / 2,
  );
}

/** Three bars around the court, from `inner` to `outer` m outside it. */
function frame(
  height: number,
  [inner, outer]: number[],
  [back, front]: number[],
): BufferGeometry[] {
  const [near, far] = [HALF_WIDTH + inner, HALF_WIDTH + outer];
  return [
    slab([-far, 0, back], [-near, height + inner, front]),
    slab([near, 0, back], [far, height + inner, front]),
    slab([-far, height + inner, back], [far, height + outer, front]),
  ];
}

/** Short bars on both side walls, evenly spaced. */
function studs(
  height: number,
  [inner, outer]: number[],
  length: number,
  front: number,
): BufferGeometry[] {
  const count = Math.round(height / PLATE);
  return Array.from({ length: count + 1 }, (_, i) => (i * height) / count).flatMap((y) =>
    [HALF_WIDTH + inner, -HALF_WIDTH - outer].map((x) =>
      slab([x, y - length / 2, -0.5], [x + outer - inner, y + length / 2, front]),
    ),
  );
}

/** Colours a geometry from its bottom to `height`. */
function shaded(
  geometry: BufferGeometry,
  bottom: number,
  top: number,
  height: number,
): BufferGeometry {
  const { position } = geometry.attributes;
  const colors = Array.from({ length: position.count }, (_, i) =>
    new Color(bottom).lerp(new Color(top), Math.max(0, position.getY(i)) / height).toArray(),
  );
  return geometry.setAttribute('color', new BufferAttribute(new Float32Array(colors.flat()), 3));
}

/** The smoked-glass backboard and the three walls, whose inner faces are where the border's triangles are. */
export class Court extends Group {
  readonly #board = new Mesh(
    undefined,
    new MeshBasicMaterial({ vertexColors: true, transparent: true, depthWrite: false }),
  );
  readonly #shadows = new Mesh(undefined, new ShadowMaterial({ opacity: 0.45, depthWrite: false }));
  readonly #walls = new Mesh(undefined, new MeshPhongMaterial({ color: 0x39415a, shininess: 30 }));
  readonly #lights = new Mesh(undefined, new MeshBasicMaterial({ vertexColors: true }));
  readonly #openEnd = new Mesh(
    shaded(new PlaneGeometry(COURT_WIDTH, 2).translate(0, 1, 0), DANGER, 0, 2),
    new MeshBasicMaterial({
      vertexColors: true,
      blending: AdditiveBlending,
      transparent: true,
      opacity: 0.22,
      depthWrite: false,
    }),
  );
  #built: { height: number; palette: Palette } | undefined;

  constructor() {
    super();
    this.#shadows.receiveShadow = true;
    this.#board.renderOrder = -1;
    this.add(this.#board, this.#shadows, this.#walls, this.#lights, this.#openEnd);
  }

  /** From 0, at rest, to 1: how much the lights flare. */
  set flare(flare: number) {
    this.#lights.material.color.setScalar(1.7 + 1.5 * flare);
  }

  /** Down to 0 in darkness, in which bricks must not stand out against the backboard. */
  set brightness(brightness: number) {
    this.#board.material.color.setScalar(brightness);
  }

  /** Blending and shadows over so large an area are too slow without graphics hardware. */
  set isPlain(isPlain: boolean) {
    const { material } = this.#board;
    this.#shadows.visible = !isPlain;
    material.opacity = isPlain ? 1 : 0.96;
    if (material.depthWrite === isPlain) return;
    Object.assign(material, { transparent: !isPlain, depthWrite: isPlain, needsUpdate: true });
  }

  setHeight(height: number, palette = PALETTES.neon): void {
    if (height === this.#built?.height && palette === this.#built.palette) return;
    this.#built = { height, palette };
    const { accent, second, board } = palette;
    const pane = new PlaneGeometry(COURT_WIDTH, height).translate(0, height / 2, BACKBOARD_Z);
    const walls = [
      ...frame(height, [0, WALL], [BACKBOARD_Z, FRONT_Z]),
      ...studs(height, [0.25, WALL + 0.3], 1.3, FRONT_Z + 0.2),
    ];
    const lights = [
      ...frame(height, [0, TRIM], [FRONT_Z, FRONT_Z + 0.05]),
      ...studs(height, [0.55, 0.72], 0.7, FRONT_Z + 0.25),
    ];
    for (const [mesh, geometry] of [
      [this.#board, shaded(pane, board[1], board[0], height)],
      [this.#shadows, pane],
      [this.#walls, mergeGeometries(walls)],
      [this.#lights, shaded(mergeGeometries(lights), second, accent, height)],
    ] as const) {
      mesh.geometry.dispose();
      mesh.geometry = geometry;
    }
  }
}
