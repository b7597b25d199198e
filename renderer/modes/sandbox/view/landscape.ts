import {
  CircleGeometry,
  DoubleSide,
  Group,
  Mesh,
  MeshLambertMaterial,
  PlaneGeometry,
  RepeatWrapping,
} from 'three';
import type { TriangleMesh } from '../../../../core/contracts/sandbox/messages';
import { SEA_LEVEL } from '../../../../core/document/settings';
import { dryLandHeights, SEA } from '../../../../core/document/terrain-colors';
import type { Assets } from '../../../../core/document/assets';
import { boundsOf } from '../../../../core/document/bounds';
import type { SceneTerrain } from '../../../../core/document/schema';
import { disposeModels, type Model } from '../../../viewport/bodies';
import { paint } from '../../../viewport/paint';
import { modelsOf } from './imported';
import { geometryOfMesh, landModel } from './land';
import { wireMaterial } from './models';

const FAR = 3000;
/** The width in m of the cells in which the hills' height is looked up. */
const CELL = 2;
/** In m: what that look-up may be too low by. */
const HEIGHT_MARGIN = 1;
/** More triangles than this would make the collider overlay a black sheet. */
const MAX_CAGE_TRIANGLES = 300_000;

const cellOf = (x: number, z: number): number =>
  Math.round(x / CELL) * 65_536 + Math.round(z / CELL);

/** Squares of 1 m, so that sizes and distances can be read off. */
function planeModel(): Model {
  const map = paint(
    2,
    2,
    (pen) => {
      pen.fillStyle = '#dccba8';
      pen.fillRect(0, 0, 2, 2);
      pen.fillStyle = '#d3c09a';
      for (const at of [0, 1]) pen.fillRect(at, at, 1, 1);
    },
    32,
  );
  Object.assign(map, {
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
  }).repeat.setScalar(FAR / 2);
  // In parts: across one huge triangle, texture coordinates would lose their precision.
  return {
    geometry: new PlaneGeometry(FAR, FAR, 30, 30).rotateX(-Math.PI / 2),
    material: new MeshLambertMaterial({ map }),
    castsShadow: false,
  };
}

function seaModel(): Model {
  const geometry = new CircleGeometry(FAR, 24).rotateX(-Math.PI / 2).translate(0, SEA_LEVEL, 0);
  return { geometry, material: new MeshLambertMaterial({ color: SEA }), castsShadow: false };
}

function modelsFor(
  terrain: SceneTerrain | undefined,
  mesh: TriangleMesh | undefined,
  assets: Assets,
): Model[] {
  if (!terrain) return [];
  if (!mesh) return [planeModel()];
  if (terrain.type === 'hills') return [landModel(mesh, (y) => y), seaModel()];
  const asset = terrain.type === 'mesh' ? assets.get(terrain.file) : undefined;
  const hasOwnLook =
    asset?.type === 'model' &&
    asset.parts.some((part) => part.material !== undefined || part.colors);
  if (!hasOwnLook || terrain.type !== 'mesh')
    return [landModel(mesh, dryLandHeights(mesh.positions))];
  const models = modelsOf(asset, terrain);
  for (const { material } of models) material.side = DoubleSide; // It collides on both.
  return models;
}

/** Whatever the terrain is. */
export class Landscape extends Group {
  /** How far it reaches from the origin, in m. */
  radius = 0;
  #type: SceneTerrain['type'] | undefined;
  #models: Model[] = [];
  #cage: Mesh | undefined;
  readonly #heights = new Map<number, number>();

  set showsCollider(shows: boolean) {
    if (this.#cage) this.#cage.visible = shows;
  }

  /** In m above the terrain, where it does not flicker. */
  set colliderLift(lift: number) {
    this.#cage?.position.setY(lift);
  }

  setTerrain(
    terrain: SceneTerrain | undefined,
    mesh: TriangleMesh | undefined,
    assets: Assets,
  ): void {
    disposeModels(this.#models);
    this.clear();
    this.#type = terrain?.type;
    this.#models = modelsFor(terrain, mesh, assets);
    this.#models.forEach(({ geometry, material, castsShadow = true }, order) => {
      // In order, so that the sea is shaded only where the island does not hide it.
      const settings = {
        castShadow: castsShadow,
        receiveShadow: castsShadow || !mesh,
        renderOrder: order / this.#models.length,
      };
      this.add(Object.assign(new Mesh(geometry, material), settings));
    });

    this.#cage = undefined;
    if (mesh && mesh.indices.length / 3 <= MAX_CAGE_TRIANGLES) {
      const cage = {
        geometry: geometryOfMesh(mesh),
        material: Object.assign(wireMaterial(), { opacity: 0.3 }),
      };
      this.#models.push(cage);
      this.add((this.#cage = new Mesh(cage.geometry, cage.material)));
    }

    const { min, max } = boundsOf([mesh?.positions ?? new Float32Array(3)]);
    this.radius = Math.max(...[...min, ...max].map(Math.abs));
    this.#heights.clear();
    const positions = mesh && terrain?.type === 'hills' ? mesh.positions : [];
    for (let at = 0; at < positions.length; at += 3)
      this.#heights.set(cellOf(positions[at], positions[at + 2]), positions[at + 1]);
  }

  /** Roughly how high the plane, the hills or the sea are: enough to keep a camera out of them. */
  heightNear(x: number, z: number): number {
    if (this.#type !== 'hills') return this.#type === 'plane' ? 0 : -Infinity;
    const at = (i: number, j: number): number =>
      this.#heights.get(cellOf(CELL * i, CELL * j)) ?? SEA_LEVEL;
    const [i, j] = [Math.floor(x / CELL), Math.floor(z / CELL)];
    const across = (row: number): number =>
      at(i, row) + (at(i + 1, row) - at(i, row)) * (x / CELL - i);
    const height = across(j) + (across(j + 1) - across(j)) * (z / CELL - j);
    return Math.max(SEA_LEVEL, height) + HEIGHT_MARGIN;
  }
}
