// A scene as a glTF file with KHR_physics_rigid_bodies. One from a glTF file is that file, changed.
import type { GLTF } from '@gltf-transform/core';
import type { OriginalGltf } from '../../../document/assets';
import { isBreakable } from '../../../document/breaking/rules';
import {
  bodiesOf,
  type Body,
  byId,
  type Id,
  type Joint,
  type SceneDocument,
} from '../../../document/document';
import { listOf } from '../../../document/names';
import { rigName, rigsOf } from '../../../document/rigs/rigs';
import type { SceneTerrain } from '../../../document/schema';
import { IDENTITY_POSE } from '../../../math/vectors';
import { PLANE_REACH } from '../../../physics/defs';
import { toLocalJoint } from '../../../physics/joint-frames';
import { generalForm } from '../../../physics/joint-presets';
import { withoutDefaults } from '../../scene/write-scene';
import { GltfRewriter } from '../rewrite/rewriter';
import { sourceSceneOf } from '../rewrite/source-scene';
import { RIGID_BODIES } from '../scene/physics-json';
import { groupsWithVolumes } from '../../../document/volumes';
import { fingerprintOf, nodeExtras, sceneExtras } from '../scene/tumble-extras';
import { AddedMeshes } from './added-meshes';
import { arrangeNodes, shownSceneOf } from './arrange-nodes';
import { addPhysics, type Frame, Frames, physicsOn } from './frames';
import { PhysicsListWriter } from './physics-lists';
import { removeNodes } from './remove-nodes';
import { writeBody, type Writers } from './write-bodies';

const BLANK: OriginalGltf = {
  json: { asset: { version: '2.0', generator: 'Tumble' } },
  binary: new Uint8Array(),
};
/** In m: how far beyond the bodies a plane is drawn. */
const PLANE_MARGIN = 10;

const isEmpty = (object: object): boolean =>
  Object.values(object).every((value) => value === undefined);

/** A file's own extras stay. Those that are no object leave no room. */
function setExtras(owner: GLTF.IProperty, tumble: object | undefined): void {
  if (typeof (owner.extras ?? {}) !== 'object' || Array.isArray(owner.extras)) return;
  const extras = { ...owner.extras, tumble };
  owner.extras = isEmpty(extras) ? undefined : extras;
}

function setNodeExtras(node: GLTF.INode, fields: object): void {
  const extras = withoutDefaults(nodeExtras, fields) as object;
  setExtras(node, isEmpty(extras) ? undefined : extras);
}

function clearPhysics({ nodes = [] }: GLTF.IGLTF): void {
  for (const node of nodes) {
    const others = Object.entries(node.extensions ?? {}).filter(([name]) => name !== RIGID_BODIES);
    node.extensions = others.length > 0 ? Object.fromEntries(others) : undefined;
  }
}

function writeJoint(
  joint: Joint,
  frameOf: (body: Id | undefined) => Frame | undefined,
  { frames, lists }: Writers,
): void {
  const local = toLocalJoint(joint, IDENTITY_POSE, undefined);
  const form = generalForm(local);
  const ends = [
    { base: frameOf(joint.a), pose: local.inA },
    { base: frameOf(joint.b), pose: local.inB },
  ];
  const [own, other] = form.reference === 'a' ? ends : ends.toReversed();
  const { name } = joint;
  const frame = frames.find(own.base, {
    ...{ pose: own.pose, name },
    accepts: (each) => each.node.name === name && !('joint' in physicsOn(each)),
  });
  const connected = frames.find(other.base, {
    pose: other.pose,
    name: undefined,
    accepts: () => true,
  });
  addPhysics(frame, {
    joint: {
      connectedNode: connected.index,
      joint: lists.joint(form),
      enableCollision: joint.collide,
    },
  });
}

/** Tumble makes its own planes and hills again. The others come back as static bodies. */
const isGenerated = (terrain: SceneTerrain | undefined): boolean =>
  terrain !== undefined && !('file' in terrain);

function writeTerrain(
  terrain: SceneTerrain,
  bodies: readonly Body[],
  file: GltfRewriter,
  { meshes, lists }: Writers,
): void {
  const furthest = bodies.reduce(
    (most, { position: [x, , z] }) => Math.max(most, Math.abs(x), Math.abs(z)),
    0,
  );
  const mesh = meshes.ofTerrain(terrain, Math.min(Math.ceil(furthest) + PLANE_MARGIN, PLANE_REACH));
  const scale = terrain.type === 'mesh' ? terrain.scale : 1;
  const node: GLTF.INode = {
    name: 'terrain',
    mesh,
    ...(scale !== 1 && { scale: [scale, scale, scale] }),
  };
  const geometry =
    terrain.type === 'plane' ? { shape: lists.shape({ type: 'plane' }, [1, 1, 1]) } : { mesh };
  addPhysics({ node }, { collider: { geometry, physicsMaterial: lists.material(terrain) } });
  setNodeExtras(node, isGenerated(terrain) ? { isTerrain: true } : terrain);
  file.addNode(node);
}

/** What other programs will not find in the file. */
function shortfallsOf(
  document: SceneDocument,
  bodies: readonly Body[],
  keyed: readonly Body[],
): string[] {
  const kinds: [string, readonly Body[]][] = [
    ['Keyframes', keyed],
    ['Fracture and glue', bodies.filter(({ fracture, glue }) => fracture ?? glue)],
    ['Locked axes', bodies.filter(({ locks }) => locks.length > 0)],
    ['Damping', bodies.filter((body) => body.linearDamping + body.angularDamping > 0)],
    [
      'Rolling and spinning friction',
      bodies.filter((body) => body.rollingFriction + body.spinningFriction > 0),
    ],
  ];
  const { settings } = document;
  const [x, y, z] = settings.gravity;
  const left = [
    ...kinds.flatMap(([what, some]) =>
      some.length > 0 ? `${what.toLowerCase()} (${listOf(some.map(({ name }) => name))})` : [],
    ),
    ...(settings.rain ? ['rain'] : []),
    ...(x !== 0 || y !== -9.81 || z !== 0 ? ['gravity'] : []),
  ];
  const volumes = groupsWithVolumes(document).map(({ name }) => name);
  const { vehicles, ragdolls, ropes } = rigsOf(document);
  const rigs = [...vehicles, ...ragdolls, ...ropes].map(({ id }) => rigName(document, id));
  return [
    ...(left.length > 0
      ? [`glTF's physics has no place for ${left.join('; ')}. Only Tumble reads that back.`]
      : []),
    ...(volumes.length > 0
      ? [`Fields and emitters are left out (${listOf(volumes)}): glTF has no place for them.`]
      : []),
    ...(rigs.length > 0
      ? [
          `Rigs are written as plain bodies and joints, without skins, springs or drive (${listOf(rigs)}).`,
        ]
      : []),
    ...(document.joints.some(isBreakable)
      ? ['Breaking forces and torques are left out: glTF has no place for them.']
      : []),
  ];
}

export async function writePhysics(
  document: SceneDocument,
  format: 'glb' | 'gltf' = 'glb',
): Promise<{ chunks: Uint8Array[]; warnings: string[] }> {
  const { assets, entities, settings } = document;
  const source = sourceSceneOf(document);
  const file = new GltfRewriter(source?.original ?? BLANK);
  const { json } = file;
  clearPhysics(json);
  const meshes = new AddedMeshes(file, assets, source);
  const { nodeOf, animated, deleted, warnings } = arrangeNodes(json, document, source, meshes);
  const bodies = bodiesOf(document);
  const frames = new Frames(json, new Set(bodies.flatMap(({ id }) => nodeOf.get(id) ?? [])));
  const writers = { assets, frames, meshes, lists: new PhysicsListWriter() };
  const frameOf = (id: Id | undefined): Frame | undefined => {
    const node = nodeOf.get(id ?? NaN);
    return node === undefined ? undefined : frames.at(node);
  };
  function isCarried({ parent }: Body): boolean {
    let above = entities.get(parent ?? NaN);
    while (above && (above.kind === 'group' || above.motion === 'static'))
      above = entities.get(above.parent ?? NaN);
    return above !== undefined;
  }

  const keyed = bodies.filter(
    ({ id, keyframes }) => keyframes && !animated.has(nodeOf.get(id) ?? NaN),
  );
  for (const body of bodies) {
    const { id, shape, colliders } = body;
    const frame = frames.at(nodeOf.get(id) ?? NaN);
    writeBody(body, frame, isCarried(body), writers);
    const isStatic = body.motion === 'static' && (isCarried(body) || shape.type === 'empty');
    setNodeExtras(frame.node, {
      ...body,
      recipe:
        shape.type === 'model' && !colliders && shape.collider !== 'mesh'
          ? { ...body, ...shape }
          : undefined,
      keyframes: animated.has(frame.index) ? undefined : body.keyframes,
      isStatic: isStatic || undefined,
    });
  }
  for (const joint of [...document.joints.values()].sort(byId)) writeJoint(joint, frameOf, writers);
  const { terrain } = settings;
  if (terrain) writeTerrain(terrain, bodies, file, writers);
  await meshes.finish();
  writers.lists.writeTo(json);
  const kept = {
    ...settings,
    terrain: isGenerated(terrain) ? terrain : undefined,
    fingerprint: fingerprintOf(json),
  };
  setExtras(shownSceneOf(json), withoutDefaults(sceneExtras, kept) as object);
  removeNodes(json, deleted);
  return {
    chunks: format === 'glb' ? file.toGlb() : file.toGltf(),
    warnings: [...warnings, ...shortfallsOf(document, bodies, keyed)],
  };
}
