import {
  BoxGeometry,
  Group,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  PlaneGeometry,
} from 'three';
import {
  BACKBOARD_Z,
  COURT_WIDTH,
  DEPTH,
  HALF_WIDTH,
} from '../../../../core/contracts/breakout/court';
import { paint } from '../../../viewport/paint';

export const WALL = 0.7;
const TRIM = 0.12;
const FRONT_Z = DEPTH / 2;

function boardFace(): MeshLambertMaterial {
  const map = paint(4, 256, (pen) => {
    const shade = pen.createLinearGradient(0, 0, 0, 256);
    shade.addColorStop(0, '#2c4066');
    shade.addColorStop(0.7, '#1b2843');
    shade.addColorStop(0.95, '#1a2038');
    shade.addColorStop(1, '#4a1f33'); // The open end.
    pen.fillStyle = shade;
    pen.fillRect(0, 0, 4, 256);
  });
  return new MeshLambertMaterial({ map });
}

/** The backboard and the three walls, whose inner faces are where the border's triangles are. */
export class Court extends Group {
  readonly #board = new Mesh(new PlaneGeometry(), boardFace());
  readonly #walls: Mesh[];
  readonly #trims: Mesh[];

  constructor() {
    super();
    const box = new BoxGeometry();
    const steel = new MeshLambertMaterial({ color: 0x3a4a68 });
    const light = new MeshBasicMaterial({ color: 0x6fd3ff });
    this.#walls = [0, 1, 2].map(() => Object.assign(new Mesh(box, steel), { castShadow: true }));
    this.#trims = [0, 1, 2].map(() => new Mesh(box, light));
    this.#board.receiveShadow = true;
    this.add(this.#board, ...this.#walls, ...this.#trims);
  }

  setHeight(height: number): void {
    this.#board.scale.set(COURT_WIDTH, height, 1);
    this.#board.position.set(0, height / 2, BACKBOARD_Z);
    this.#frame(this.#walls, height, WALL, BACKBOARD_Z, FRONT_Z);
    this.#frame(this.#trims, height, TRIM, FRONT_Z, FRONT_Z + 0.05);
  }

  #frame(
    [left, top, right]: readonly Mesh[],
    height: number,
    thickness: number,
    back: number,
    front: number,
  ): void {
    const z = (back + front) / 2;
    top.scale.set(COURT_WIDTH + 2 * thickness, thickness, front - back);
    top.position.set(0, height + thickness / 2, z);
    for (const [wall, side] of [
      [left, -1],
      [right, 1],
    ] as const) {
      wall.scale.set(thickness, height, front - back);
      wall.position.set(side * (HALF_WIDTH + thickness / 2), height / 2, z);
    }
  }
}
