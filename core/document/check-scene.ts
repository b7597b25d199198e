import {
  SCENE_VERSION,
  type SceneBody,
  type SceneDocument,
  type SceneFile,
  sceneFile,
  sceneHeader,
} from './schema';
import { InputError } from './input-error';
import { MAX_SCENE_BODIES } from './limits';
import { validate } from './validate';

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

function checkJoints({ joints, bodies }: SceneDocument): void {
  const named = new Map(bodies.map((body) => [body.name, body]));
  joints.forEach(({ type, a, b, limits }, i) => {
    const find = (end: 'a' | 'b', name: string): SceneBody => {
      const body = named.get(name);
      if (!body) throw new InputError(`joints[${i}].${end}: no body is named "${name}"`);
      return body;
    };
    const ends = b === undefined ? [find('a', a)] : [find('a', a), find('b', b)];
    if (a === b) throw new InputError(`joints[${i}].b: a body cannot be joined to itself`);
    if (!ends.some(({ motion }) => motion === 'dynamic')) {
      throw new InputError(`joints[${i}]: at least one of its bodies must be dynamic`);
    }
    if (type === 'hinge' && limits?.some((angle) => Math.abs(angle) > Math.PI)) {
      throw new InputError(`joints[${i}].limits: a hinge's are in radians, and must be within ±π`);
    }
  });
}

/** Checks parsed JSON. A fault throws an InputError that names the field and the reason. */
export function checkScene(data: unknown): {
  scene: SceneDocument;
  embedded: Record<string, string>;
} {
  const { version } = validate(sceneHeader, data);
  if (version > SCENE_VERSION) {
    throw new InputError(
      `version: this scene is version ${version}, from a newer Tumble; this one reads up to ${SCENE_VERSION}`,
    );
  }
  const { assets = {}, terrain, bodies, ...file } = validate(sceneFile, data);
  const settings: Omit<SceneDocument, 'bodies'> & Partial<Pick<SceneFile, 'format' | 'version'>> =
    file;
  delete settings.format;
  delete settings.version;
  const scene = { ...settings, ...(terrain && { terrain }), bodies: nameBodies(bodies) };
  checkJoints(scene);
  return { scene, embedded: assets };
}
