// A body's keys in the space of its node's parent.
import { type Matrix4, Vector3 } from 'three';
import { matrixOf } from '../../../math/matrices';
import { quatAt, type Vec3, ZERO } from '../../../math/vectors';
import { nearestTrs } from '../rewrite/node-transform';
import type { NodeKeys } from './glb-animation';
import type { NodeAnimation } from './node-animation';
import type { Keys } from './track';

function translationsIn(toParent: Matrix4, { ticks, values }: Keys): Keys {
  const [local, point] = [new Float32Array(values.length), new Vector3()];
  for (let at = 0; at < values.length; at += 3)
    point.fromArray(values, at).applyMatrix4(toParent).toArray(local, at);
  return { ticks, values: local };
}

/**
 * `parent` is the parent's matrix in the space of the keys, and `scaling` leads from the body's pose
 * to its node. Under a parent that is scaled unevenly, a turn changes the node's own `scale` too.
 */
export function localKeys(
  take: NodeAnimation,
  lastTick: number,
  parent: Matrix4,
  scaling: Matrix4,
  scale: Vec3,
): NodeKeys & { isSheared: boolean } {
  const toParent = parent.clone().invert();
  const { ticks, values } = take.rotation.keys;
  const count = take.rotation.moves ? ticks.length : 0;
  const [rotations, scales] = [new Float32Array(4 * count), new Float32Array(3 * count)];
  let [isSheared, isResized] = [false, false];
  for (let key = 0; key < count; key++) {
    const turn = matrixOf({ position: ZERO, rotation: quatAt(values, 4 * key) });
    const local = nearestTrs(turn.premultiply(toParent).multiply(scaling), scale);
    const along = local.rotation.reduce(
      (sum, part, i) => sum + part * rotations[4 * key - 4 + i],
      0,
    );
    rotations.set(
      local.rotation.map((part) => (along < 0 ? -part : part)),
      4 * key,
    );
    scales.set(local.scale, 3 * key);
    isSheared ||= local.isSheared;
    isResized ||= local.scale.some((part, i) => part !== scale[i]);
  }
  const shown = take.scaleKeys(lastTick);
  return {
    translation: take.translation.moves
      ? translationsIn(toParent, take.translation.keys)
      : undefined,
    rotation: count > 0 ? { ticks, values: rotations } : undefined,
    scale: shown
      ? {
          ...shown,
          values: shown.values.map((shows, at) => shows * scale[at % 3]),
          isStepped: true,
        }
      : isResized
        ? { ticks, values: scales }
        : undefined,
    isSheared,
  };
}
