// A target for each reader. A damaged file must be refused as bad input, or give something that works.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { CapacityError } from '../../../core/physics/errors';
import { World } from '../../world/world';
import { autoplay } from '../../hosts/node/autoplay';
import { runLesson } from '../../hosts/node/lesson';
import { LESSONS } from '../../modes/lab/lessons';
import { readLessonFile } from '../../../core/formats/lesson/lesson-file';
import { runScene } from '../../hosts/node/run';
import { isPlayable } from '../../../core/contracts/breakout/level';
import { ENGINE_IDS } from '../../../core/contracts/engines/engines';
import { heightmapTerrain, modelTerrain } from '../../../core/document/asset-meshes';
import { modelShape } from '../../../core/document/colliders';
import { InputError } from '../../../core/document/input-error';
import { parseJson } from '../../../core/formats/files/json';
import { readLevelSet } from '../../../core/formats/levels/level-set';
import { readScene } from '../../../core/formats/scene/read-scene';
import { readReplay } from '../../../core/formats/replay/replay-file';
import { writeScene } from '../../../core/formats/scene/write-scene';
import { AS_IT_IS, folderOf, load, TOOLS } from '../assets';
import { setText } from '../level-sets';
import * as models from '../models';
import { hdrOf } from '../panoramas';
import { realEngine } from '../worlds';
import { mangleBytes, mangleGlb, mangleJson, manglePng, mangleText } from './mangle';

const OBJ = `mtllib a.mtl\nusemtl m\nvt 0 1\nvn 0 1 0\n${models.objText(models.boxMesh())}g b\nv 2 2 2 1 0 0\nf 1/1/1 2/1/1 4/1/1 -1/1/1 7/1/1`;
const MTL = 'newmtl m\nKd 1 0.5 0\nKe 0 0 1\nNs 9\nd 0.5\nmap_Kd -s 1 1 1 a.png';
const NO_FILES = folderOf({});

const sample = (name) =>
  parseJson(readFileSync(new URL(`../../../core/formats/${name}`, import.meta.url), 'utf8'));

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

const TARGETS = {
  async scene() {
    const engines = await loadEngines();
    const first = sample('scene/samples/version-1.tumble');
    const [a, b] = ['crate', 'wedge'];
    const files = folderOf({ 'a.obj': OBJ, 'a.png': models.heightmapPng(5) });
    const more = {
      joints: [
        ...first.joints,
        ...['ball', 'fixed', 'slider'].map((type) => ({ type, a, b, anchor: [1, 2, 3] })),
      ],
      engineSettings: { ode: { friction: 1, bounce: 0.5, softCfm: 0.001, softErp: 0.5 } },
    };
    const terrains = [
      { type: 'plane' },
      { type: 'mesh', file: 'a.obj', scale: 30 },
      { type: 'heightmap', file: 'a.png', size: [20, 30, 20] },
    ];
    return async (chance) => {
      const terrain = chance.oneIn(20) ? first.terrain : chance.pick(terrains);
      const file = mangleJson(chance, { ...first, ...(chance.oneIn(2) && more), terrain });
      const loaded = await readScene(file, files, TOOLS);
      const again = await readScene(writeScene(loaded.scene, loaded.files), NO_FILES, TOOLS);
      assert.deepEqual(again.scene, loaded.scene);
      runScene(engines(chance.pick(ENGINE_IDS)), loaded, 10);
    };
  },

  async replay() {
    const [engines, whole] = [
      await loadEngines(),
      sample('replay/samples/version-1.tumble-replay'),
    ];
    return async (chance) => {
      const file = mangleJson(chance, { ...whole, engine: chance.pick(ENGINE_IDS) });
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
        ? { 'a.gltf': mangleJson(chance, file.json), ...file.resources }
        : { 'a.glb': mangleGlb(chance, file) },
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
    const [engines, whole] = [
      await loadEngines(),
      sample('lesson/samples/version-1.tumble-lesson'),
    ];
    return (chance) => {
      const exercise = readLessonFile(mangleJson(chance, whole), LESSONS);
      const { samples } = runLesson(engines().get(chance.pick(ENGINE_IDS)), exercise, 0.2);
      assert(samples.every(({ position }) => position.every(Number.isFinite)));
    };
  },

  async levels() {
    const engines = await loadEngines();
    const bricks = ['E#@abcvxyz*!de', '.fghijk..MNOPQ'];
    const sets = [
      setText({ bricks, bonuses: ['0123g+-lsfbmw?'] }, {}),
      JSON.stringify(sample('levels/samples/version-1.tumble-levels')),
    ];
    return (chance) => {
      const { levels } = readLevelSet('a', mangleText(chance, chance.pick(sets)));
      const setup = { seconds: 0.1, seed: 1, difficulty: 'normal' };
      for (const level of levels.filter(isPlayable))
        autoplay(engines().get(chance.pick(ENGINE_IDS)), level, setup);
    };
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
