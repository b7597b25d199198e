import { InputError, within } from './input-error';
import { parseJson } from './json';
import { readObj } from './obj';
import {
  MAX_SCENE_BODIES,
  type Scene,
  type SceneBody,
  type SceneJoint,
  type Terrain,
} from './scene';
import { SCENE_VERSION, type SceneFile, sceneFile, sceneHeader } from '../protocol/scene/schema';
import { decodeText } from './text';
import { validate } from './validate';

/** Reads a file that a scene names, relative to the scene. Throws InputError if it cannot. */
export type ReadSideFile = (file: string) => Uint8Array;

function loadTerrain(terrain: NonNullable<SceneFile['terrain']>, read: ReadSideFile): Terrain {
  if (terrain.type !== 'mesh') return terrain;
  const { file, ...rest } = terrain;
  return within(`terrain.file: ${file}`, () => {
    if (!/\.obj$/i.test(file)) throw new InputError('terrain must be a Wavefront OBJ file (.obj)');
    return { ...rest, mesh: readObj(decodeText(read(file))) };
  });
}

function nameBodies(bodies: SceneFile['bodies']): SceneBody[] {
  if (bodies.length > MAX_SCENE_BODIES) {
    throw new InputError(`bodies: there are ${bodies.length}; the limit is ${MAX_SCENE_BODIES}`);
  }
  const taken = new Set<string>();
  bodies.forEach(({ name }, i) => {
    if (name === undefined) return;
    if (taken.has(name)) throw new InputError(`bodies[${i}].name: another body is named "${name}"`);
    taken.add(name);
  });
  return bodies.map((body, i) => {
    let generated = `${body.shape.type}-${i + 1}`;
    while (taken.has(generated)) generated += '_';
    return { ...body, name: body.name ?? generated };
  });
}

function linkJoints(joints: SceneFile['joints'], bodies: readonly SceneBody[]): SceneJoint[] {
  const indices = new Map(bodies.map(({ name }, index) => [name, index]));
  return joints.map((joint, i) => {
    const find = (end: 'a' | 'b', name: string): number => {
      const index = indices.get(name);
      if (index === undefined)
        throw new InputError(`joints[${i}].${end}: no body is named "${name}"`);
      return index;
    };
    const a = find('a', joint.a);
    const b = joint.b === undefined ? undefined : find('b', joint.b);
    if (a === b) throw new InputError(`joints[${i}].b: a body cannot be joined to itself`);
    if (![a, b ?? a].some((end) => bodies[end].motion === 'dynamic')) {
      throw new InputError(`joints[${i}]: at least one of its bodies must be dynamic`);
    }
    return { ...joint, a, b };
  });
}

/** Reads a scene file. A fault throws an InputError that names the field and the reason. */
export function readScene(bytes: Uint8Array, readSideFile: ReadSideFile): Scene {
  const data = parseJson(decodeText(bytes));
  const { version } = validate(sceneHeader, data);
  if (version > SCENE_VERSION) {
    throw new InputError(
      `version: this scene is version ${version}, from a newer Tumble; this one reads up to ${SCENE_VERSION}`,
    );
  }
  const { gravity, timestep, sleep, rain, terrain, ...file } = validate(sceneFile, data);
  const bodies = nameBodies(file.bodies);
  const joints = linkJoints(file.joints, bodies);
  return {
    gravity,
    timestep,
    sleep,
    terrain: terrain ? loadTerrain(terrain, readSideFile) : undefined,
    bodies,
    joints,
    rain,
  };
}
