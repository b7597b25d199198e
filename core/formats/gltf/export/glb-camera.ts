import { MathUtils, Matrix4, Object3D, Quaternion, Vector3 } from 'three';
import type { SceneData } from '../../../document/schema';
import { FIELD_OF_VIEW } from '../../../document/settings';
import { uniqueNames } from '../../motion/unique-names';
import type { GltfRewriter } from '../rewrite/rewriter';

/** As shares of the distance to what it looks at. */
const CLIPPING = { near: 0.01, far: 1000 };

/** The scene's view, unless the file has a camera of its own. */
export function addCamera(file: GltfRewriter, view: SceneData['camera']): void {
  const { json } = file;
  if (!view || json.nodes?.some((node) => node.camera !== undefined)) return;
  const [position, target] = [new Vector3(...view.position), new Vector3(...view.target)];
  const distance = position.distanceTo(target) || 1;
  const facing = new Matrix4().lookAt(position, target, Object3D.DEFAULT_UP);
  const perspective = {
    yfov: MathUtils.degToRad(FIELD_OF_VIEW),
    znear: CLIPPING.near * distance,
    zfar: CLIPPING.far * distance,
  };
  const name = uniqueNames([...(json.nodes ?? []).map((node) => node.name ?? ''), 'Camera']).at(-1);
  file.addNode({
    name,
    camera: (json.cameras ??= []).push({ name, type: 'perspective', perspective }) - 1,
    translation: position.toArray(),
    rotation: new Quaternion().setFromRotationMatrix(facing).toArray(),
  });
}
