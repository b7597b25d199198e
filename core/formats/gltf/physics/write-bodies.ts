// A body's motion, colliders and triggers, onto its node and nodes under it.
import { Vector3 } from 'three';
import type { Assets } from '../../../document/assets';
import { partsOf, physicsOf } from '../../../document/body-physics';
import type { Body } from '../../../document/document';
import { carry } from '../../../document/move';
import type { SceneCollider } from '../../../document/schema';
import { groupBy } from '../../../collections/group-by';
import {
  combinePoses,
  combineRotations,
  IDENTITY_POSE,
  invertRotation,
  NO_ROTATION,
  type Pose,
  rotate,
  scale,
  type Vec3,
} from '../../../math/vectors';
import { massOf, solidOfBody } from '../../../physics/mass';
import { axisScales, evenScale, isSameScale } from '../scene/node-tree';
import { keepsKind } from '../scene/read-shapes';
import type { AddedMeshes } from './added-meshes';
import { addPhysics, type Frame, type Frames, physicsOn, scaleOfFrame } from './frames';
import type { ImplicitShape, PhysicsListWriter } from './physics-lists';
import { colliderOf } from '../../../physics/colliders';

export interface Writers {
  assets: Assets;
  frames: Frames;
  meshes: AddedMeshes;
  lists: PhysicsListWriter;
}

/** One geometry of the extension's, in world space. It has a `frame` if only that node gives it its scale. */
type Volume = { pose: Pose; frame?: Frame } & (
  { shape: ImplicitShape } | { mesh: number; scale: number; convexHull: boolean }
);

function motionJson(body: Body, { pose, world }: Frame, assets: Assets): object {
  const def = physicsOf(body, assets);
  const toNode = invertRotation(pose.rotation);
  const inNode = (vector: Vec3): Vec3 | undefined =>
    vector.some(Boolean) ? rotate(vector, toNode) : undefined;
  const isDynamic = body.motion === 'dynamic' && !body.keyframes;
  // Another engine cannot work these out from hulls that overlap, a fitted shape, or no collider at all.
  const needsFigures =
    def.shape.type === 'empty' || (def.shape.type === 'compound' && def.shape.bulk);
  const solid = isDynamic && needsFigures ? solidOfBody(def) : undefined;
  const centre = body.centreOfMass ?? solid?.frame.position;
  const axes = body.inertia ? (body.inertiaOrientation ?? NO_ROTATION) : solid?.frame.rotation;
  return {
    isKinematic: isDynamic ? undefined : true,
    mass: body.mass ?? (isDynamic ? massOf(def) : undefined),
    centerOfMass:
      centre && new Vector3(...carry(body, centre)).applyMatrix4(world.clone().invert()).toArray(),
    inertiaDiagonal: body.inertia ?? (solid && scale(solid.unitInertia, massOf(def))),
    inertiaOrientation: axes && combineRotations(toNode, combineRotations(body.rotation, axes)),
    linearVelocity: inNode(body.velocity),
    angularVelocity: inNode(body.angularVelocity),
    gravityFactor: body.gravityScale === 1 ? undefined : body.gravityScale,
  };
}

function volumesOf(
  body: Body,
  base: Frame,
  collider: Pick<SceneCollider, 'shape' | 'position' | 'rotation'>,
  { meshes, assets, frames }: Writers,
): Volume[] {
  const { shape } = collider;
  if (shape.type === 'model' && (shape.collider === 'hull' || shape.collider === 'mesh')) {
    const [pose, origin] = [combinePoses(body, collider), meshes.originOf(shape)];
    const frame =
      origin && frames.existing(base, { pose, accepts: ({ index }) => index === origin.node });
    const mesh = frame ? origin.mesh : meshes.ofModelCollider(shape);
    return [{ pose, frame, mesh, scale: shape.scale, convexHull: shape.collider === 'hull' }];
  }
  return partsOf(collider, assets).map((part): Volume => {
    const pose = combinePoses(body, part);
    if (part.shape.type !== 'hull') return { pose, shape: part.shape as ImplicitShape };
    return { pose, mesh: meshes.ofHull(part.shape.points), scale: 1, convexHull: true };
  });
}

function suits(frame: Frame, volume: Volume): boolean {
  if ('mesh' in volume) return isSameScale(evenScale(scaleOfFrame(frame)) ?? 0, volume.scale);
  const scales = axisScales(scaleOfFrame(frame));
  return (
    scales !== undefined &&
    scales.every((factor) => factor > 0) &&
    keepsKind(volume.shape.type, scales)
  );
}

/** Puts a volume, with `fields`, on a node under `base` that `accepts` takes, or else on a new one. */
function attach(
  base: Frame,
  volume: Volume,
  {
    kind,
    name,
    fields,
    accepts,
  }: {
    kind: 'collider' | 'trigger';
    name: string;
    fields: object;
    accepts?: (frame: Frame) => boolean;
  },
  { frames, lists }: Writers,
): Frame {
  const frame =
    volume.frame ??
    frames.find(base, {
      ...{ pose: volume.pose, name, scale: 'mesh' in volume ? volume.scale : 1 },
      accepts: (each) =>
        !(kind in physicsOn(each)) && suits(each, volume) && (accepts?.(each) ?? true),
    });
  const geometry =
    'mesh' in volume
      ? { mesh: volume.mesh, convexHull: volume.convexHull }
      : { shape: lists.shape(volume.shape, axisScales(scaleOfFrame(frame)) ?? [1, 1, 1]) };
  addPhysics(frame, { [kind]: { geometry, ...fields } });
  return frame;
}

/** Whether a node's mesh is just what its body collides with, however the node is scaled. */
function isOwnMesh({ shape, colliders }: Body, { node }: Frame): boolean {
  const isPlain =
    (node.skin ?? node.weights ?? node.extensions?.EXT_mesh_gpu_instancing) === undefined;
  return (
    !colliders && shape.type === 'model' && ['hull', 'mesh'].includes(shape.collider) && isPlain
  );
}

function writeColliders(body: Body, base: Frame, writers: Writers): void {
  const { shape } = body;
  const fieldsOf = (collider: Partial<SceneCollider>): object => {
    const surface = colliderOf({ ...body, parts: [collider] }, 0);
    return {
      physicsMaterial: writers.lists.material(surface),
      collisionFilter: writers.lists.filter(surface.filter),
    };
  };
  if (base.node.mesh !== undefined && isOwnMesh(body, base)) {
    const geometry = {
      mesh: base.node.mesh,
      convexHull: 'collider' in shape && shape.collider === 'hull',
    };
    return addPhysics(base, { collider: { geometry, ...fieldsOf({}) } });
  }
  const colliders: readonly SceneCollider[] =
    body.colliders ?? (shape.type === 'empty' ? [] : [{ shape, ...IDENTITY_POSE }]);
  for (const collider of colliders) {
    const name = collider.name ?? `${body.name} collider`;
    for (const volume of volumesOf(body, base, collider, writers))
      attach(base, volume, { kind: 'collider', name, fields: fieldsOf(collider) }, writers);
  }
}

/** Sensors of one name are one trigger. */
function writeTriggers(body: Body, base: Frame, writers: Writers): void {
  for (const [name, sensors] of groupBy(body.sensors ?? [], (sensor) => sensor.name)) {
    const parts = sensors.flatMap((sensor) => {
      const fields = { collisionFilter: writers.lists.filter(sensor.filter) };
      return volumesOf(body, base, sensor, writers).map((volume) => ({ volume, fields }));
    });
    const isNamed = ({ node, index }: Frame): boolean => (node.name ?? `node-${index}`) === name;
    if (parts.length === 1) {
      attach(
        base,
        parts[0].volume,
        { kind: 'trigger', name, fields: parts[0].fields, accepts: isNamed },
        writers,
      );
      continue;
    }
    const whole = writers.frames.find(base, { pose: body, name, accepts: isNamed });
    addPhysics(whole, { trigger: {} });
    const nodes = parts.map(
      ({ volume, fields }) =>
        attach(whole, volume, { kind: 'trigger', name: `${name} part`, fields }, writers).index,
    );
    addPhysics(whole, { trigger: { nodes } });
  }
}

/** `isCarried` says that it is under a body that moves, of which it must not become a part. */
export function writeBody(body: Body, frame: Frame, isCarried: boolean, writers: Writers): void {
  if (body.motion !== 'static' || body.keyframes)
    addPhysics(frame, { motion: motionJson(body, frame, writers.assets) });
  else if (isCarried) addPhysics(frame, { motion: { isKinematic: true } });
  writeColliders(body, frame, writers);
  writeTriggers(body, frame, writers);
}
