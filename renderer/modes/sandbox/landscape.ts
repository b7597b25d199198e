import {
  BufferAttribute,
  BufferGeometry,
  CircleGeometry,
  Color,
  Group,
  MathUtils,
  Mesh,
  MeshLambertMaterial,
} from 'three';
import { SEA_LEVEL, type TriangleMesh } from '../../../physics-worker/protocol/sandbox';
import { SEA, terrainColor } from './terrain-colors';

export const SEA_RADIUS = 3000;
/** The width in m of the cells in which the ground's height is looked up. */
const CELL = 2;

const cellOf = (x: number, z: number): number =>
  Math.round(x / CELL) * 65_536 + Math.round(z / CELL);

/** The terrain, drawn from the very triangles that bodies land on, and the sea around it. */
export class Landscape extends Group {
  readonly #terrain = new Mesh(
    new BufferGeometry(),
    new MeshLambertMaterial({ vertexColors: true }),
  );
  readonly #heights = new Map<number, number>();

  constructor() {
    super();
    this.#terrain.castShadow = this.#terrain.receiveShadow = true;
    const sea = new Mesh(
      new CircleGeometry(SEA_RADIUS, 24).rotateX(-Math.PI / 2),
      new MeshLambertMaterial({ color: SEA }),
    );
    sea.position.y = SEA_LEVEL;
    sea.renderOrder = 0.5; // Mostly hidden by the island.
    this.add(this.#terrain, sea);
  }

  setTerrain({ positions, indices }: TriangleMesh): void {
    this.#heights.clear();
    for (let at = 0; at < positions.length; at += 3) {
      this.#heights.set(cellOf(positions[at], positions[at + 2]), positions[at + 1]);
    }

    const shared = new BufferGeometry().setAttribute('position', new BufferAttribute(positions, 3));
    // Each triangle gets corners of its own, and so a colour and a normal of its own.
    const geometry = shared.setIndex(new BufferAttribute(indices, 1)).toNonIndexed();
    geometry.computeVertexNormals();
    const { position, normal } = geometry.attributes;
    const colors = new Float32Array(3 * position.count);
    const color = new Color();
    for (let first = 0; first < position.count; first += 3) {
      const height =
        (position.getY(first) + position.getY(first + 1) + position.getY(first + 2)) / 3;
      terrainColor(height, Math.acos(Math.abs(normal.getY(first))), color);
      color.multiplyScalar(0.97 + 0.06 * MathUtils.seededRandom(first));
      for (let corner = first; corner < first + 3; corner++) color.toArray(colors, 3 * corner);
    }
    geometry.setAttribute('color', new BufferAttribute(colors, 3));

    this.#terrain.geometry.dispose();
    this.#terrain.geometry = geometry;
  }

  /** Roughly how high the land or the sea is: enough to keep a camera out of it. */
  heightNear(x: number, z: number): number {
    const at = (i: number, j: number): number =>
      this.#heights.get(cellOf(CELL * i, CELL * j)) ?? SEA_LEVEL;
    const [i, j] = [Math.floor(x / CELL), Math.floor(z / CELL)];
    const across = (row: number): number =>
      at(i, row) + (at(i + 1, row) - at(i, row)) * (x / CELL - i);
    return Math.max(SEA_LEVEL, across(j) + (across(j + 1) - across(j)) * (z / CELL - j));
  }
}
