// A glTF file's cameras, with their fields of view and their animation.
import type { Camera } from '@gltf-transform/core';
import { Box3, MathUtils, Vector3 } from 'three';
import { type CameraKey, FOV_RANGE, type SceneCamera, UP } from '../../../document/cameras';
import { poseAt } from '../../../document/keyframes';
import type { Keyframe } from '../../../document/schema';
import { significant } from '../../../math/scalars';
import {
  add,
  clamp,
  cross,
  dot,
  length,
  normalize,
  type Pose,
  rotate,
  scale,
  subtract,
  type Vec3,
} from '../../../math/vectors';
import type { NodeTree, TreeNode } from './node-tree';

/** In m. */
const NEAREST_TARGET = 1;
/** In radians. A file's 32-bit rotations roll a level camera by less. */
const LEAST_ROLL = 1e-4;
/** In s. A turn that is keyed at longer intervals is followed at this one. */
const SAMPLE_SECONDS = 0.1;
const MAX_SAMPLES_A_KEY = 20;

export const cameraNodes = ({ nodes }: NodeTree): TreeNode[] =>
  [...nodes.values()].filter(({ node }) => node.getCamera());

function placementOf({ position, rotation }: Pose, distance: number): Omit<CameraKey, 't'> {
  const ahead = rotate([0, 0, -1], rotation);
  const right = cross(ahead, UP);
  const isLevel =
    length(right) > 0.01 &&
    length(subtract(normalize(right), rotate([1, 0, 0], rotation))) < LEAST_ROLL;
  const target = add(position, scale(ahead, distance));
  return { position, target, ...(!isLevel && { up: rotate(UP, rotation) }) };
}

/** A target moves in straight lines between keys, where the file's camera turns along an arc. */
function keysOf(pose: Pose, keyframes: Keyframe[], distance: number): CameraKey[] {
  return keyframes.flatMap(({ t, interpolation = 'linear' }, at) => {
    const span = (keyframes.at(at + 1)?.t ?? t) - t;
    const count = clamp(Math.round(span / SAMPLE_SECONDS), 1, MAX_SAMPLES_A_KEY);
    return Array.from({ length: interpolation === 'step' ? 1 : count }, (_, i) => {
      const time = t + (i * span) / count;
      const placement = placementOf(poseAt({ ...pose, keyframes }, time), distance);
      return { t: time, ...placement, interpolation };
    });
  });
}

/** An orthographic camera takes in as much at its target. */
function fovOf(camera: Camera, distance: number): number {
  const isPerspective = camera.getType() === 'perspective';
  const radians = isPerspective
    ? camera.getYFov()
    : 2 * Math.atan(Math.abs(camera.getYMag()) / distance);
  return clamp(significant(MathUtils.radToDeg(radians), 6) || 0, ...FOV_RANGE);
}

/** Each turns about the point ahead of it that is nearest to the bodies' middle. */
export function readCameras(
  tree: NodeTree,
  keyframes: ReadonlyMap<number, Keyframe[]>,
  warn: (text: string) => void,
): SceneCamera[] {
  const places = [...tree.nodes.values()].flatMap(({ body }) =>
    body ? new Vector3(...body.pose.position) : [],
  );
  const middle: Vec3 = new Box3().setFromPoints(places).getCenter(new Vector3()).toArray();
  return cameraNodes(tree).flatMap(({ node, index, name, pose, body, parent }) => {
    const camera = node.getCamera();
    if (!camera) return [];
    if (camera.getType() !== 'perspective')
      warn(`The orthographic camera ${name} films in perspective.`);
    const ahead = rotate([0, 0, -1], pose.rotation);
    const distance = Math.max(NEAREST_TARGET, dot(subtract(middle, pose.position), ahead));
    const keys = keyframes.get(index);
    const carrier = body ?? parent?.body;
    return {
      name,
      ...placementOf(pose, distance),
      fov: fovOf(camera, distance),
      orbit: 0,
      ...(keys
        ? { keyframes: keysOf(pose, keys, distance) }
        : carrier && { follow: { body: carrier.name, mode: 'mount' as const } }),
    };
  });
}
