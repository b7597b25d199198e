// A glTF file as a scene: an entity for each node, and what the physics extensions say of them.
import { Box3, Vector3 } from 'three';
import type { OriginalGltf } from '../../../document/assets';
import type { BodyInput, SceneData, SceneInput } from '../../../document/schema';
import { add, dot, rotate, scale, subtract } from '../../../math/vectors';
import { WORLD_DEFAULTS } from '../../../physics/defs';
import type { SourceFile } from '../../files/file-store';
import type { ModelFile } from '../../files/model-file';
import type { Tools } from '../../files/tools';
import { keyframesOfNodes } from '../animation/node-keyframes';
import { packOriginal } from '../rewrite/original';
import { type GltfFile, orDamage, readGltfFile } from '../gltf-file';
import { shownScene } from '../gltf-nodes';
import { GltfPieces } from './gltf-pieces';
import { type NodeTree, readTree } from './node-tree';
import { PHYSICS_EXTENSIONS, readPhysicsLists } from './physics-json';
import { BodyReader } from './read-bodies';
import { readJoints } from './read-joints';
import { SurfaceReader } from './read-surfaces';
import { fingerprintOf, nodeExtras, readExtras, sceneExtras, withRecipe } from './tumble-extras';

/** In m. */
const NEAREST_TARGET = 1;

/** The first camera. It turns about the point ahead of it that is nearest to the bodies' middle. */
function cameraOf({ nodes }: NodeTree): SceneData['camera'] {
  const all = [...nodes.values()];
  const camera = all.find(({ node }) => node.getCamera());
  if (!camera) return undefined;
  const { position, rotation } = camera.pose;
  const places = all.flatMap(({ body }) => (body ? new Vector3(...body.pose.position) : []));
  const middle = new Box3().setFromPoints(places).getCenter(new Vector3()).toArray();
  const ahead = rotate([0, 0, -1], rotation);
  const distance = Math.max(NEAREST_TARGET, dot(subtract(middle, position), ahead));
  return { position, target: add(position, scale(ahead, distance)) };
}

/** The file's animation drives every body that its physics has not set free. */
function animate(
  { document, original }: GltfFile & { original: OriginalGltf },
  bodies: BodyInput[],
  timestep: number,
  warn: (text: string) => void,
): void {
  const driven = new Map(
    bodies.flatMap((body) =>
      body.source && body.motion !== 'dynamic' && !body.keyframes ? [[body.source.node, body]] : [],
    ),
  );
  const file = { json: original.json, accessors: document.getRoot().listAccessors() };
  const { keyframes, warnings } = keyframesOfNodes(file, [...driven.keys()], timestep);
  for (const [node, body] of driven) {
    if (keyframes.has(node))
      Object.assign(body, { motion: 'kinematic', keyframes: keyframes.get(node) });
  }
  warnings.forEach(warn);
}

function gltfScene(
  gltf: GltfFile & { original: OriginalGltf },
  tree: NodeTree,
  pieces: GltfPieces,
  file: string,
  warn: (text: string) => void,
): SceneInput {
  const own = readExtras(shownScene(gltf.document.getRoot()), sceneExtras, warn);
  const isAsWritten = own !== undefined && own.fingerprint === fingerprintOf(gltf.original.json);
  const settings = own && { ...own, fingerprint: undefined };
  const lists = readPhysicsLists(gltf.json);
  const surfaces = new SurfaceReader(lists, tree, settings !== undefined, warn);
  const reader = new BodyReader({ file, tree, pieces, lists, surfaces, warn });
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
  animate(gltf, bodies, settings?.timestep ?? WORLD_DEFAULTS.timestep, warn);
  return {
    camera: cameraOf(tree),
    ...settings,
    groups,
    bodies,
    joints: readJoints(tree, lists, warn),
  };
}

export async function openGltfScene(source: SourceFile, tools: Tools): Promise<ModelFile> {
  const gltf = await readGltfFile(source, tools, PHYSICS_EXTENSIONS);
  const original = orDamage(() => packOriginal(source));
  const tree = orDamage(() => readTree(gltf));
  const pieces = new GltfPieces(gltf, tree);
  return {
    hasPhysics: tree.hasPhysics,
    scene: (file, warn) =>
      orDamage(() => gltfScene({ ...gltf, original }, tree, pieces, file, warn)),
    piece: (piece) => ({ ...orDamage(() => pieces.read(piece)), original }),
    finish: () => pieces.finish(),
  };
}
