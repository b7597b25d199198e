// A glTF file as a scene: an entity for each node, and what the physics extensions say of them.
import type { OriginalGltf } from '../../../document/assets';
import { withBodiesRenamed } from '../../../document/cameras';
import type { BodyInput, Keyframe, SceneInput } from '../../../document/schema';
import { WORLD_DEFAULTS } from '../../../physics/defs';
import type { SourceFile } from '../../files/file-store';
import type { ModelFile } from '../../files/model-file';
import type { Tools } from '../../files/tools';
import { keyframesOfNodes } from '../animation/node-keyframes';
import { packOriginal } from '../rewrite/original';
import { type GltfFile, orDamage, readGltfFile } from '../gltf-file';
import { shownScene } from '../gltf-nodes';
import { GltfFragments } from './gltf-fragments';
import { type NodeTree, readTree } from './node-tree';
import { PHYSICS_EXTENSIONS, readPhysicsLists } from './physics-json';
import { BodyReader } from './read-bodies';
import { cameraNodes, readCameras } from './read-cameras';
import { readJoints } from './read-joints';
import { SurfaceReader } from './read-surfaces';
import { fingerprintOf, nodeExtras, readExtras, sceneExtras, withRecipe } from './tumble-extras';

/** The file's animation drives every body that its physics has not set free. Gives the cameras' keys too. */
function animate(
  { document, original }: GltfFile & { original: OriginalGltf },
  bodies: BodyInput[],
  cameras: readonly number[],
  timestep: number,
  warn: (text: string) => void,
): Map<number, Keyframe[]> {
  const driven = new Map(
    bodies.flatMap((body) =>
      body.source && body.motion !== 'dynamic' && !body.keyframes ? [[body.source.node, body]] : [],
    ),
  );
  const file = { json: original.json, accessors: document.getRoot().listAccessors() };
  const nodes = new Set([...driven.keys(), ...cameras]);
  const { keyframes, warnings } = keyframesOfNodes(file, [...nodes], timestep);
  for (const [node, body] of driven) {
    if (keyframes.has(node))
      Object.assign(body, { motion: 'kinematic', keyframes: keyframes.get(node) });
  }
  warnings.forEach(warn);
  return keyframes;
}

function gltfScene(
  gltf: GltfFile & { original: OriginalGltf },
  tree: NodeTree,
  fragments: GltfFragments,
  file: string,
  warn: (text: string) => void,
): SceneInput {
  const own = readExtras(shownScene(gltf.document.getRoot()), sceneExtras, warn);
  const isAsWritten = own !== undefined && own.fingerprint === fingerprintOf(gltf.original.json);
  const settings = own && { ...own, fingerprint: undefined };
  const lists = readPhysicsLists(gltf.json);
  const surfaces = new SurfaceReader(lists, tree, settings !== undefined, warn);
  const reader = new BodyReader({ file, tree, fragments, lists, surfaces, warn });
  const bodies: BodyInput[] = [];
  const groups: NonNullable<SceneInput['groups']> = [];
  for (const node of tree.nodes.values()) {
    const { isStatic, isTerrain, recipe, ...extras } =
      readExtras(node.node, nodeExtras, warn) ?? {};
    if (isTerrain && settings?.terrain) continue;
    const { index, name, parent, pose, isHidden } = node;
    const source = { file, node: index };
    const entity = {
      id: index,
      name,
      parent: parent?.name,
      source,
      ...pose,
      ...(isHidden && { hidden: true }),
    };
    if (node.body !== node) {
      groups.push(entity);
      continue;
    }
    const read: BodyInput = { ...extras, ...reader.read(node), ...entity };
    const body = recipe && isAsWritten ? withRecipe(read, recipe) : read;
    if (body.mass !== undefined) delete body.density;
    bodies.push(isStatic ? { ...body, motion: 'static' } : body);
  }
  const timestep = settings?.timestep ?? WORLD_DEFAULTS.timestep;
  const filming = cameraNodes(tree).map(({ index }) => index);
  const cameras = readCameras(tree, animate(gltf, bodies, filming, timestep, warn), warn);
  const first = cameras.at(0);
  const named = new Set(bodies.map(({ name }) => name));
  return {
    ...(first && { camera: { position: first.position, target: first.target }, cameras }),
    ...settings,
    // Another program may have renamed what they follow.
    ...(own?.cameras && {
      cameras: withBodiesRenamed(own.cameras, (name) => (named.has(name) ? name : undefined)),
    }),
    groups,
    bodies,
    joints: readJoints(tree, lists, warn),
  };
}

export async function openGltfScene(source: SourceFile, tools: Tools): Promise<ModelFile> {
  const gltf = await readGltfFile(source, tools, PHYSICS_EXTENSIONS);
  const original = orDamage(() => packOriginal(source));
  const tree = orDamage(() => readTree(gltf));
  const fragments = new GltfFragments(gltf, tree);
  return {
    hasPhysics: tree.hasPhysics,
    scene: (file, warn) =>
      orDamage(() => gltfScene({ ...gltf, original }, tree, fragments, file, warn)),
    fragment: (fragment) => ({ ...orDamage(() => fragments.read(fragment)), original }),
    finish: () => fragments.finish(),
  };
}
