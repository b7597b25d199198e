import { Box3, Sphere, Vector3 } from 'three';
import type { Vec3 } from '../../../../core/contracts/sandbox/messages';
import { RAIN_SCENE } from '../../../../core/document/scenes';
import type { Assets } from '../../../../core/document/assets';
import { modelBounds } from '../../../../core/document/bounds';
import { carry } from '../../../../core/document/move';
import { sizeOf } from '../../../../core/document/operations/extent';
import { shapeBounds } from '../../../../core/document/solids';
import type {
  SceneBody,
  SceneData,
  SceneShape,
  SceneTerrain,
} from '../../../../core/document/schema';
import type { Viewpoint } from './camera-rig';

const FROM = new Vector3(0.45, 0.5, 0.8).normalize();

function looking(points: readonly Vec3[], margin: number, radii = 1.7): Viewpoint {
  const { center, radius } = new Box3()
    .setFromPoints(points.map((point) => new Vector3(...point)))
    .getBoundingSphere(new Sphere());
  return {
    target: center.toArray(),
    position: center.addScaledVector(FROM, radii * radius + margin).toArray(),
  };
}

/** Undefined for terrain that is not from a file. */
export function viewOfTerrain(
  terrain: SceneTerrain | undefined,
  assets: Assets,
): Viewpoint | undefined {
  if (terrain?.type === 'heightmap') {
    const [width, height, depth] = terrain.size;
    return looking(
      [
        [-width / 2, 0, -depth / 2],
        [width / 2, height, depth / 2],
      ],
      1,
    );
  }
  const asset = terrain?.type === 'mesh' ? assets.get(terrain.file) : undefined;
  if (terrain?.type !== 'mesh' || asset?.type !== 'model') return undefined;
  const { min, max } = modelBounds(asset, terrain);
  return looking([min, max], 1);
}

/** The longest side, in m. */
function lengthOf(shape: SceneShape, assets: Assets): number {
  return Math.max(...sizeOf(shapeBounds(shape, assets)));
}

function cornersOf(bodies: readonly SceneBody[], assets: Assets): Vec3[] {
  return bodies.flatMap((body) => {
    const { min, max } = shapeBounds(body.shape, assets);
    return Array.from({ length: 8 }, (_, i) =>
      carry(body, [(i & 1 ? max : min)[0], (i & 2 ? max : min)[1], (i & 4 ? max : min)[2]]),
    );
  });
}

/** A model file's own bodies are its ground too, so they are all there is to see. */
function viewOfImport({ bodies }: SceneData, assets: Assets): Viewpoint | undefined {
  return bodies.some(({ source }) => source) ? looking(cornersOf(bodies, assets), 0, 2) : undefined;
}

/** The height of the lowest point of a set from a model file. Undefined if nothing in it is fixed. */
export function floorOfImport({ bodies }: SceneData, assets: Assets): number | undefined {
  if (!bodies.some(({ source, motion }) => source && motion === 'static')) return undefined;
  return cornersOf(bodies, assets).reduce((lowest, [, y]) => Math.min(lowest, y), Infinity);
}

/** With room around them for ten of the largest that moves, so that dice are not seen from 10 m. */
function viewOfBodies({ bodies, rain }: SceneData, assets: Assets): Viewpoint | undefined {
  if (bodies.length === 0) return undefined;
  const largest = bodies
    .filter(({ motion }) => motion !== 'static')
    .reduce((most, { shape }) => Math.max(most, lengthOf(shape, assets)), 0);
  return looking(
    bodies.flatMap(({ position: [x, y, z] }): Vec3[] => [
      [x, y, z],
      [x, 0, z],
    ]),
    rain || largest === 0 ? 10 : 10 * Math.min(1, largest),
  );
}

/** The scene's own camera, or one that shows what is in it. */
export function viewOfScene(scene: SceneData, assets: Assets): Viewpoint {
  return (
    scene.camera ??
    viewOfImport(scene, assets) ??
    viewOfBodies(scene, assets) ??
    viewOfTerrain(scene.terrain, assets) ??
    RAIN_SCENE.camera
  );
}
