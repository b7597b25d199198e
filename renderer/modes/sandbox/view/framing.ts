import { Box3, Sphere, Vector3 } from 'three';
import type { Vec3 } from '../../../../physics-worker/protocol/sandbox/messages';
import { RAIN_SCENE } from '../../../../physics-worker/protocol/sandbox/scenes';
import type { Assets } from '../../../../physics-worker/protocol/document/assets';
import { modelBounds } from '../../../../physics-worker/protocol/document/bounds';
import type {
  SceneDocument,
  SceneTerrain,
} from '../../../../physics-worker/protocol/document/schema';
import type { Viewpoint } from './camera-rig';

const FROM = new Vector3(0.45, 0.5, 0.8).normalize();

function looking(points: readonly Vec3[], margin: number): Viewpoint {
  const { center, radius } = new Box3()
    .setFromPoints(points.map((point) => new Vector3(...point)))
    .getBoundingSphere(new Sphere());
  return {
    target: center.toArray(),
    position: center.addScaledVector(FROM, 1.7 * radius + margin).toArray(),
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

/** The scene's own camera, or one that shows what is in it. */
export function viewOfScene({ camera, bodies, terrain }: SceneDocument, assets: Assets): Viewpoint {
  const ofBodies =
    bodies.length > 0
      ? looking(
          bodies.flatMap(({ position: [x, y, z] }): Vec3[] => [
            [x, y, z],
            [x, 0, z],
          ]),
          10,
        )
      : undefined;
  return camera ?? ofBodies ?? viewOfTerrain(terrain, assets) ?? RAIN_SCENE.camera;
}
