import { meshHeights } from '../geometry/mesh-heights';
import type { ShapeDef, TriangleMesh } from '../geometry/shape';
import { add, type Vec3 } from '../math/vectors';
import { heightmapShape } from './asset-meshes';
import type { Assets } from './assets';
import { bodiesOf, jointsOf, type SceneDocument } from './document';
import type { Update } from './edit';
import { hillsMesh } from './hills';
import type { SceneTerrain } from './schema';
import { heightmapNamed, importedTerrain } from './solids';

/** What tells one terrain's shape from another's. */
export function terrainKey(terrain: SceneTerrain | undefined): string {
  const surface = { friction: 0, rollingFriction: 0, spinningFriction: 0, restitution: 0 };
  return JSON.stringify(terrain ? Object.entries({ ...terrain, ...surface }).sort() : null);
}

export function terrainMesh(
  terrain: Exclude<SceneTerrain, { type: 'plane' }>,
  assets: Assets,
): TriangleMesh {
  return terrain.type === 'hills'
    ? hillsMesh(terrain.seed, terrain.roughness)
    : importedTerrain(terrain, assets);
}

export function terrainShape(terrain: SceneTerrain, assets: Assets): ShapeDef {
  if (terrain.type === 'plane') return { type: 'plane' };
  if (terrain.type === 'heightmap')
    return heightmapShape(heightmapNamed(terrain.file, assets), terrain.size);
  return { type: 'mesh', ...terrainMesh(terrain, assets) };
}

/** What makes free bodies start as high above another terrain as they do above the present one. */
export function liftOnto(
  document: SceneDocument,
  terrain: SceneTerrain | undefined,
  assets: Assets,
): Update[] {
  const old = document.settings.terrain;
  if (!terrain || terrainKey(terrain) === terrainKey(old)) return [];
  const free = bodiesOf(document).filter(
    ({ id, motion }) => motion === 'dynamic' && jointsOf(document, id).length === 0,
  );
  if (free.length === 0) return [];
  const places: Vec3[] = free.map(({ position }) => position);
  const [before, after] = [old, terrain].map((ground) =>
    !ground || ground.type === 'plane'
      ? places.map(() => 0)
      : meshHeights(terrainMesh(ground, assets), places),
  );
  return free.flatMap(({ id, position }, i) => {
    const height = after[i];
    return height === undefined
      ? []
      : { id, position: add(position, [0, height - (before[i] ?? 0), 0]) };
  });
}
