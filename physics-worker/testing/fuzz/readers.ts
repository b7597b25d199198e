// A target for each reader. A damaged file must be refused as bad input, or give something that works.
import assert from 'node:assert/strict';
import { CapacityError } from '../../../core/physics/errors';
import { World } from '../../world/world';
import { autoplay } from '../../hosts/node/autoplay';
import { runLesson } from '../../hosts/node/lesson';
import { LESSONS } from '../../modes/lab/lessons';
import { readLessonFile, writeLessonFile } from '../../../core/formats/lesson/lesson-file';
import { runScene } from '../../hosts/node/run';
import { isPlayable } from '../../../core/contracts/breakout/level';
import { ENGINE_IDS } from '../../../core/contracts/engines/engines';
import { heightmapTerrain, modelTerrain } from '../../../core/document/asset-meshes';
import { modelShape } from '../../../core/document/colliders';
import { InputError } from '../../../core/document/input-error';
import { readLevelSet } from '../../../core/formats/levels/level-set';
import { readScene } from '../../../core/formats/scene/read-scene';
import { readReplay } from '../../../core/formats/replay/replay-file';
import { writeScene } from '../../../core/formats/scene/write-scene';
import { AS_IT_IS, folderOf, load, TOOLS } from '../assets';
import { setText } from '../level-sets';
import * as models from '../models';
import { hdrOf } from '../panoramas';
import { realEngine } from '../worlds';
import { recordingSchema, version1RecordingSchema } from '../../../core/contracts/sandbox/replay';
import { toDocument } from '../../../core/document/scene-data';
import { sceneFile } from '../../../core/document/schema';
import { writePhysics } from '../../../core/formats/gltf/physics/write-physics';
import { nodePhysics, physicsLists } from '../../../core/formats/gltf/scene/physics-json';
import { nodeExtras, sceneExtras } from '../../../core/formats/gltf/scene/tumble-extras';
import { brickEntry, gridEntry, levelEntry } from '../../../core/formats/levels/level-file';
import { writeLevelFile } from '../../../core/formats/levels/write-level-file';
import { freeBodies } from '../../../core/formats/scene/free-bodies';
import { settleScene } from '../../hosts/node/settle';
import { startMotionExport } from '../../modes/sandbox/motion';
import { characterGlb } from '../characters';
import { sceneFrom } from '../gltf-physics';
import { mangleBytes, mangleGlb, manglePng, mangleText } from './mangle';
import { jsonMangler } from './mangle-json';
import { sample, sampleGltfScenes, sampleScenes } from './samples';

const OBJ = `mtllib a.mtl\nusemtl m\nvt 0 1\nvn 0 1 0\n${models.objText(models.boxMesh())}g b\nv 2 2 2 1 0 0\nf 1/1/1 2/1/1 4/1/1 -1/1/1 7/1/1`;
const MTL = 'newmtl m\nKd 1 0.5 0\nKe 0 0 1\nNs 9\nd 0.5\nmap_Kd -s 1 1 1 a.png';
const NO_FILES = folderOf({});
const TICKS = 10;
const mangleAny = jsonMangler();

async function loadEngines() {
  const all = Object.fromEntries(
    await Promise.all(ENGINE_IDS.map(async (id) => [id, await realEngine(id, 1)])),
  );
  return (current) => ({ current, get: (id) => all[id] });
}

/** Reads the first of `files`, and drops a ball on it, or it on nothing. */
async function useAsset(files, chance, engines) {
  const { asset } = await load(files);
  const isModel = asset.type === 'model';
  const mesh = isModel ? modelTerrain(asset, AS_IT_IS) : heightmapTerrain(asset, [1, 1, 1]);
  const solid = isModel
    ? modelShape(asset, AS_IT_IS, chance.pick(['box', 'hull', 'parts']))
    : { type: 'sphere', radius: 1 };
  const world = new World(engines().get(chance.pick(ENGINE_IDS)), { capacity: 2 });
  try {
    world.addBody({ shape: { type: 'mesh', ...mesh }, motion: 'static' });
    world.addBody({ shape: solid });
    world.step();
  } finally {
    world.dispose();
  }
}

const asset = (makeSamples, damage) => async () => {
  const [samples, engines] = [await makeSamples(), await loadEngines()];
  return (chance) => useAsset(damage(chance, chance.pick(samples)), chance, engines);
};

function anyPng(chance) {
  const [colorType, depths] = chance.pick([
    [0, [1, 2, 4, 8, 16]],
    [2, [8, 16]],
    [3, [1, 2, 4, 8]],
    [4, [8, 16]],
    [6, [8, 16]],
  ]);
  const [width, height] = chance.list(2, () => 1 + chance.few(20));
  const palette = colorType === 3 ? [0, 0, 0, 9, 9, 9] : undefined;
  const header = { width, height, colorType, palette, depth: chance.pick(depths) };
  return models.pngOf({ ...header, interlaced: chance.oneIn(2) }, (x, y) => (x + y) % 2);
}

const asJson = (value) => JSON.parse(JSON.stringify(value));

/** What Tumble wrote itself may not be refused. */
function ownFault(cause) {
  throw new Error('Tumble cannot read what it wrote', { cause });
}

/** Saves and opens it, runs it with its motion exported, and takes it through glTF with physics. */
async function useScene(loaded, chance, engines) {
  const saved = writeScene(loaded.scene, loaded.files);
  const again = await readScene(saved, NO_FILES, TOOLS).catch(ownFault);
  assert.deepEqual(asJson(again.scene), asJson(loaded.scene));

  const format = chance.pick(['glb', 'csv']);
  let motion;
  const { bodies } = runScene(engines(chance.pick(ENGINE_IDS)), loaded, TICKS, (timeline) => {
    const { colliders, sync } = timeline;
    motion ??= startMotionExport(format, colliders, sync.document, { ticks: TICKS + 1 });
    motion.add(timeline.tickCount, timeline.now());
  });
  await motion.finish();
  for (const { name, position, rotation } of bodies)
    assert([...position, ...rotation].every(Number.isFinite), `${name} is nowhere`);

  if (bodies.length === 0) return;
  const { chunks } = await writePhysics(toDocument(loaded.scene, loaded.assets));
  await sceneFrom({ 'a.glb': Buffer.concat(chunks) }).catch(ownFault);
}

/** One that the control allows, and often at the end of its range. */
function anySetting(chance, { type, value, range, options = {} }) {
  if (type === 'slider') return chance.pick([value, ...range, chance.between(...range)]);
  if (type === 'switch') return chance.oneIn(2);
  if (type === 'point') return value.map((part) => chance.pick([part, 0, 1e-9, -1e5]));
  const anyOption = () => chance.pick(Object.keys(options));
  return type === 'choice' ? anyOption() : chance.list(chance.few(4), anyOption);
}

const brickCounts = ({ levels }) => levels.map(({ bricks }) => bricks.length);

/** Long enough for the serve to reach the bricks. */
function playLevels({ levels }, chance, engines) {
  const setup = { seconds: 2, seed: 1, difficulty: 'normal' };
  for (const level of levels.filter(isPlayable))
    autoplay(engines().get(chance.pick(ENGINE_IDS)), level, setup);
}

const TARGETS = {
  async scene() {
    const [engines, character] = [await loadEngines(), await characterGlb()];
    const [scenes, mangle] = [await sampleScenes(character), jsonMangler(sceneFile)];
    const files = folderOf({ 'a.obj': OBJ, 'a.png': models.heightmapPng(5), 'a.glb': character });
    return async (chance) => {
      const loaded = await readScene(mangle(chance, chance.pick(scenes)), files, TOOLS);
      await useScene(loaded, chance, engines);
    };
  },

  async physics() {
    const [engines, samples] = [await loadEngines(), await sampleGltfScenes()];
    const mangle = jsonMangler(physicsLists, nodePhysics, nodeExtras, sceneExtras);
    return async (chance) => {
      const { json, ...files } = chance.pick(samples);
      const plain = await sceneFrom({ 'a.gltf': mangle(chance, json), ...files });
      const loaded = plain.hasPhysics ? plain : await freeBodies(plain, ['Crate*'], TOOLS);
      await useScene(loaded, chance, engines);
      await settleScene(engines().get(chance.pick(ENGINE_IDS)), loaded, 0.05, TOOLS);
    };
  },

  async replay() {
    const engines = await loadEngines();
    const samples = [version1RecordingSchema, recordingSchema].map((schema, i) => ({
      whole: sample(`replay/samples/version-${i + 1}.tumble-replay`),
      mangle: jsonMangler(schema, sceneFile),
    }));
    return async (chance) => {
      const { whole, mangle } = chance.pick(samples);
      const file = mangle(chance, { ...whole, engine: chance.pick(ENGINE_IDS) });
      const loaded = await readReplay(file, NO_FILES, TOOLS);
      runScene(engines(loaded.recording.engine), loaded, loaded.recording.steps);
    };
  },

  obj: asset(
    () => [{ 'a.obj': OBJ, 'a.mtl': MTL, 'a.png': models.checkerPng() }],
    (chance, files) => {
      const name = chance.pick(['a.obj', 'a.obj', 'a.mtl', 'a.png']);
      return { ...files, [name]: (name === 'a.png' ? manglePng : mangleText)(chance, files[name]) };
    },
  ),

  stl: asset(
    () => [models.stlText(models.boxMesh()), models.stlBinary(models.boxMesh())],
    (chance, file) => ({
      'a.stl': (typeof file === 'string' ? mangleText : mangleBytes)(chance, file),
    }),
  ),

  gltf: asset(
    async () => [
      await models.gltfWriter().writeJSON(models.twoPartDocument()),
      ...(await Promise.all([models.twoPartGlb(), models.dracoGlb(), models.meshoptGlb()])),
    ],
    (chance, file) =>
      file.json
        ? { 'a.gltf': mangleAny(chance, file.json), ...file.resources }
        : { 'a.glb': mangleGlb(chance, file, mangleAny) },
  ),

  png: asset(
    () => [anyPng],
    (chance, make) => ({ 'a.png': manglePng(chance, make(chance)) }),
  ),

  hdr: () => async (chance) => {
    const colorAt = (x, y) => [1 + x, 1 + y, 0.5];
    const whole = hdrOf(16, 8, colorAt, { isCompressed: chance.oneIn(2) });
    const { asset } = await load({ 'a.hdr': mangleBytes(chance, whole) });
    assert([...asset.sun.light, ...asset.above, ...asset.below].every(Number.isFinite));
  },

  async lesson() {
    const engines = await loadEngines();
    const whole = sample('lesson/samples/version-1.tumble-lesson');
    const anySettings = (chance, { controls }) =>
      Object.fromEntries(
        Object.entries(controls).map(([name, control]) => [name, anySetting(chance, control)]),
      );
    return (chance) => {
      const lesson = chance.pick(Object.keys(LESSONS));
      const { format, version } = whole;
      const other = { format, version, lesson, settings: anySettings(chance, LESSONS[lesson]) };
      const file = chance.oneIn(2)
        ? Buffer.from(JSON.stringify(other))
        : mangleAny(chance, chance.pick([whole, other]));
      const exercise = readLessonFile(file, LESSONS);
      const text = writeLessonFile(exercise);
      assert.equal(writeLessonFile(readLessonFile(Buffer.from(text), LESSONS)), text);
      const { samples } = runLesson(engines().get(chance.pick(ENGINE_IDS)), exercise, 0.5);
      assert(samples.every(({ position }) => position.every(Number.isFinite)));
    };
  },

  async levels() {
    const [engines, mangle] = [await loadEngines(), jsonMangler(levelEntry, brickEntry, gridEntry)];
    const whole = sample('levels/samples/version-1.tumble-levels');
    const open = async (bytes) => readLevelSet('a.tumble-levels', bytes);
    return async (chance) => {
      const set = await open(mangle(chance, whole));
      const again = await open(writeLevelFile(set)).catch(ownFault);
      assert.deepEqual(brickCounts(again), brickCounts(set));
      playLevels(set, chance, engines);
    };
  },

  async lbreakout() {
    const engines = await loadEngines();
    const bricks = ['E#@abcvxyz*!de', '.fghijk..MNOPQ'];
    const whole = setText({ bricks, bonuses: ['0123g+-lsfbmw?'] }, {});
    return (chance) => playLevels(readLevelSet('a', mangleText(chance, whole)), chance, engines);
  },
};

/** Gives a function that runs one case, and says whether the file was taken. */
export async function readerTarget(name) {
  const run = await TARGETS[name]();
  return async (chance) => {
    try {
      await run(chance);
      return true;
    } catch (error) {
      if (error instanceof InputError || error instanceof CapacityError) return false;
      throw error;
    }
  };
}
