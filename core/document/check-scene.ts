import type { Assets } from './assets';
import { checkGlue, checkPieceCount } from './breaking/rules';
import { InputError } from './input-error';
import { checkBodyCount, checkEnvironment, checkSolid, checkTerrain, relationsIn } from './rules';
import { itemsIn, toDocument } from './scene-data';
import {
  SCENE_VERSION,
  type SceneBody,
  type SceneData,
  type SceneFile,
  sceneFile,
  sceneHeader,
} from './schema';
import { validate } from './validate';
import { filesOf } from './body-shapes';

const LISTS = { body: 'bodies', joint: 'joints', group: 'groups' };

/** Puts a list's item in front of the field that a rule complains of. */
function at(list: string, index: number, check: () => void): void {
  try {
    check();
  } catch (cause) {
    if (!(cause instanceof InputError)) throw cause;
    throw new InputError(`${list}[${index}].${cause.message}`, { cause });
  }
}

function nameBodies(bodies: SceneFile['bodies'], groups: SceneFile['groups'] = []): SceneBody[] {
  const taken = new Set([...bodies, ...groups].map(({ name }) => name));
  return bodies.map((body, i) => {
    let generated = `${body.shape.type}-${i + 1}`;
    while (taken.has(generated)) generated += '_';
    return { ...body, name: body.name ?? generated };
  });
}

/** By every rule that needs no model. */
function checkItems(scene: SceneData): void {
  checkBodyCount(scene.bodies.length);
  checkPieceCount(scene.bodies);
  const items = itemsIn(scene);
  const document = toDocument(scene, new Map(), items);
  const checkRelations = relationsIn(document);
  const counts = { body: 0, joint: 0, group: 0 };
  for (const item of items) {
    at(LISTS[item.kind], counts[item.kind]++, () => {
      checkRelations(item);
      if (item.kind === 'body' && filesOf(item).length === 0) checkSolid(item, document.assets);
    });
  }
}

function checkCameras({ cameras = [], bodies }: SceneData): void {
  cameras.forEach(({ follow }, i) => {
    if (follow && !bodies.some(({ name }) => name === follow.body))
      throw new InputError(`cameras[${i}].follow.body: no body is named "${follow.body}"`);
  });
}

/** Builds every collider that comes from a file, so that a fault is told with its field. */
export function checkColliders({ terrain, environment, bodies }: SceneData, assets: Assets): void {
  checkTerrain(terrain, assets);
  checkEnvironment(environment, assets);
  bodies.forEach((body, i) => {
    if (filesOf(body).length > 0) at('bodies', i, () => checkSolid(body, assets));
  });
  checkGlue(bodies, assets);
}

/** Checks parsed JSON. A fault throws an InputError that names the field and the reason. */
export function checkScene(data: unknown): {
  scene: SceneData;
  embedded: Record<string, string>;
} {
  const { version } = validate(sceneHeader, data);
  if (version > SCENE_VERSION) {
    throw new InputError(
      `version: this scene is version ${version}, from a newer Tumble; this one reads up to ${SCENE_VERSION}`,
    );
  }
  const { assets = {}, terrain, bodies, ...file } = validate(sceneFile, data);
  const settings: Omit<SceneData, 'bodies'> & Partial<Pick<SceneFile, 'format' | 'version'>> = file;
  delete settings.format;
  delete settings.version;
  const scene = {
    ...settings,
    ...(terrain && { terrain }),
    bodies: nameBodies(bodies, file.groups),
  };
  checkItems(scene);
  checkCameras(scene);
  return { scene, embedded: assets };
}
