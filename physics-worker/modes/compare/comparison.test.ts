import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { rotationAbout } from '../../../core/math/vectors';
import { compareEngines, testBedFor } from '../../hosts/node/compare';
import { readSceneFile } from '../../hosts/node/files';
import { laneOfSlot } from '../../../core/contracts/compare';
import { ENGINE_IDS } from '../../../core/contracts/engines/engines';
import { createFrameBuffer, FrameReader, POSE_FLOATS } from '../../../core/contracts/frame';
import { LOOK_FLOATS } from '../../../core/contracts/render-instances';
import { checkScene } from '../../../core/document/check-scene';
import { Publisher } from '../../simulation/publisher';
import { ENGINES_FOLDER, G } from '../../testing/worlds';
import { BOX, ENGINES, openSandbox } from '../sandbox/testing/rig';
import { Comparison } from './comparison';

const ALL = ENGINE_IDS.map((id) => ({ id, engine: ENGINES[id] }));
const [JOLT] = ALL;
const PLANE = { type: 'plane' };
const BALL = { type: 'sphere' };

const setupOf = (fields) => ({
  scene: checkScene({ format: 'tumble-scene', version: 2, accuracy: 'realtime', ...fields }).scene,
  assets: new Map(),
});
const findings = async (fields, steps, contenders = [JOLT]) =>
  (await compareEngines(contenders, setupOf(fields), steps)).engines;

/** A real engine, with `meddle` called on its backend after each step. */
function meddledWith({ id, engine }, meddle) {
  function createBackend(def) {
    const backend = engine.createBackend(def);
    const step = backend.step.bind(backend);
    let steps = 0;
    return Object.assign(backend, { step: () => (step(), meddle(backend, ++steps)) });
  }
  return { id, engine: { ...engine, createBackend } };
}

/** A running comparison, and each lane's positions as the page gets them. */
async function open(fields, bed = {}) {
  const comparison = new Comparison({ ...(await testBedFor(ALL)), ...bed }, setupOf(fields));
  onTestFinished(() => comparison.dispose());
  const buffer = createFrameBuffer(256);
  const [publisher, reader] = [new Publisher(buffer), new FrameReader(buffer)];
  function run(ticks) {
    for (let i = 0; i < ticks; i++) comparison.tick();
    publisher.publish(comparison);
    const { header, current, looks } = reader.read();
    const lanes = ALL.map(() => []);
    for (let slot = 0; slot < header.slots; slot++) {
      const position = [...current.subarray(slot * POSE_FLOATS, slot * POSE_FLOATS + 3)];
      if (looks[slot * LOOK_FLOATS]) lanes[laneOfSlot(slot, ALL.length)].push(position);
    }
    return lanes;
  }
  return { comparison, run };
}

test('each lane moves as its engine does alone, to the bit', async () => {
  const rotation = rotationAbout([1, 2, 3], 1);
  const fields = {
    terrain: PLANE,
    bodies: [2, 4].map((y) => ({ shape: BOX, position: [0, y, 0], rotation })),
  };
  const lanes = (await open(fields)).run(120);
  ENGINE_IDS.forEach((id, lane) => {
    const alone = openSandbox(id, setupOf(fields));
    alone.run(120);
    expect(lanes[lane]).toEqual([0, 1].map((key) => alone.state(key).position.map(Math.fround)));
  });
  expect(new Set(lanes.map(String)).size).toBe(ALL.length);
});

test('rain, drops, shots and explosions reach every engine', async () => {
  const { comparison, run } = await open({
    terrain: PLANE,
    rain: { rate: 6, limit: 2, height: 90 },
    bodies: [{ shape: BOX, position: [0, 0.5, 0] }],
  });
  const downAt = (x) => ({ lane: 2, origin: [x, 9, 0], direction: [0, -1, 0] });
  expect(run(25).map(({ length }) => length)).toEqual(ALL.map(() => 3));
  comparison.send({ type: 'drop', ...downAt(30) });
  comparison.send({ type: 'shoot', lane: 0, origin: [50, 9, 0], direction: [1, 0, 0] });
  comparison.send({ type: 'explode', ...downAt(2) });
  for (const [crate, , , dropped, shot] of run(6)) {
    expect([crate[0] < -0.5, dropped[0], shot[0]]).toBeNear([1, 30, 57], 0.01);
  }
});

test('the step time is that of the engine alone', async () => {
  let clock = 0;
  const slow = meddledWith(JOLT, (_, step) => (clock += step));
  const { comparison, run } = await open({}, { contenders: ALL.with(0, slow), now: () => clock });
  run(101);
  expect(comparison.report().engines.slice(0, 2)).toMatchObject([
    { msPerStep: 51, msPerStep99: 100 },
    { msPerStep: 0 },
  ]);
});

test('with substeps it is their sum in a tick, and the report says how it was stepped', async () => {
  let clock = 0;
  const contenders = ALL.with(
    0,
    meddledWith(JOLT, () => (clock += 2)),
  );
  const fields = { accuracy: 'auto', substeps: 4, bodies: [{ shape: BOX }] };
  const { comparison, run } = await open(fields, { contenders, now: () => clock });
  run(10);
  const { accuracy, engines } = comparison.report();
  expect([accuracy, engines[0].substeps, engines[0].msPerStep]).toEqual(['auto', 4, 8]);
});

test('scrubbing shows every lane as it was, and playing on leads to the same future', async () => {
  const fields = {
    terrain: PLANE,
    bodies: [{ shape: BOX, position: [0, 2, 0], rotation: [1, 2, 3, 9] }],
  };
  const { comparison, run } = await open(fields, { historyBytes: 1e6 });
  const [at39, at40, at60] = [39, 1, 20].map(run);
  const show = (command) => (comparison.send(command), comparison.applyCommands(), run(0));
  expect(show({ type: 'seek', tick: 40 })).toEqual(at40);
  expect(show({ type: 'step-back' })).toEqual(at39);
  expect([comparison.tickCount, comparison.report().steps]).toEqual([39, 60]);
  expect(run(21)).toEqual(at60);
  expect(run(30)).toEqual((await open(fields)).run(90));

  show({ type: 'seek', tick: 5 });
  const lanes = show({ type: 'shoot', lane: 0, origin: [9, 9, 0], direction: [1, 0, 0] });
  expect([comparison.tickCount, lanes[1].length]).toEqual([90, 2]);
});

test("energy drift in free fall is semi-implicit Euler's, and a blast is no drift", async () => {
  const fields = { terrain: PLANE, bodies: [{ shape: BALL, position: [0, 100, 0] }] };
  // Each step loses m (g dt)² / 2.
  expect((await findings(fields, 60))[0].energyDrift).toBeNear(
    (-60 * (G / 60) ** 2) / 2 / (G * 100),
    1e-5,
  );

  const { comparison, run } = await open({ ...fields, gravity: [0, 0, 0] });
  expect(comparison.report().engines[0].energyDrift).toBeNull();
  comparison.send({ type: 'explode', lane: 0, origin: [0, 100, 9], direction: [0, 0, -1] });
  expect(run(30)[0][0][1]).toBeGreaterThan(105);
  for (const { energyDrift } of comparison.report().engines) expect(energyDrift).toBeNear(0, 1e-5);
});

test('penetration is measured, but not where bodies are meant to overlap', async () => {
  const pinned = (position) =>
    meddledWith(JOLT, (backend) =>
      backend.setState(1, { ...backend.getState(1), position, rotation: [0, 0, 0, 1] }),
    );
  const deepest = async (fields, contender) =>
    (await findings(fields, 3, [contender]))[0].deepestPenetration;
  const pair = {
    gravity: [0, 0, 0],
    bodies: [
      { name: 'a', shape: BOX, motion: 'static' },
      { name: 'b', shape: BOX },
    ],
  };
  expect(await deepest(pair, pinned([0.2, 0.9, 0]))).toBeNear(0.1, 1e-4);
  expect(await deepest(pair, pinned([0.2, 1.1, 0]))).toBe(0);
  expect(
    await deepest(
      { ...pair, joints: [{ type: 'ball', a: 'b', b: 'a', anchor: [0, 0, 0] }] },
      pinned([0, 0.9, 0]),
    ),
  ).toBe(0);
  expect(
    await deepest({ terrain: PLANE, bodies: [{ shape: BALL }] }, pinned([700, 0.3, 0])),
  ).toBeNear(0.2, 1e-4);
});

test('a body that trembles has jitter and never sleeps, and one that rests has none and does', async () => {
  const trembling = meddledWith(JOLT, (backend, step) =>
    backend.setState(1, { ...backend.getState(1), position: [0.001 * (step % 2), 0.5, 0] }),
  );
  const [still, shaken] = await findings(
    { terrain: PLANE, bodies: [{ shape: BOX, position: [0, 0.5, 0] }] },
    180,
    [JOLT, trembling],
  );
  expect([still.jitter, still.timeToSleep]).toBeNear([0, 0.5], 0.1);
  expect([shaken.jitter, shaken.timeToSleep]).toEqual([expect.closeTo(0.06, 3), null]);
});

test('a body that falls off is lost once, and a falling one is not at rest', async () => {
  const bodies = [0, 500].map((x) => ({ shape: BOX, position: [x, 9, 0] }));
  expect(await findings({ terrain: { type: 'hills' }, bodies }, 240)).toMatchObject([{ lost: 1 }]);
  expect(await findings({ bodies }, 90)).toMatchObject([{ lost: 0, jitter: null }]);
});

test('an engine that fails stops with its reason, and the others go on', async () => {
  const failing = meddledWith(ALL[1], (_, step) => {
    if (step === 30) throw new Error('It broke.');
  });
  const [whole, broken] = await findings({ bodies: [{ shape: BOX }] }, 60, [JOLT, failing]);
  const fall = (steps) => (G * steps * (steps + 1)) / 7200;
  expect([whole.error, broken.error]).toEqual([undefined, 'It broke.']);
  expect(broken.distance).toBeNear(fall(60) - fall(29), 1e-3);
});

test('a scene that is too large for the window is refused', async () => {
  const opening = open({ bodies: Array(3).fill({ shape: BOX }) }, { slots: 3 * ALL.length });
  await expect(opening).rejects.toThrow('holds 2 bodies each');
});

test.each([
  ['tall-stack', 720, 'energyDrift', 0.2],
  ['heavy-on-light', 120, 'deepestPenetration', 0.1],
  ['long-chain', 300, 'distance', 0.5],
  ['thin-wall', 200, 'lost', 1],
  ['mesh-seams', 300, 'distance', 0.5],
])('%s tells the engines apart within %i steps, by %s', async (name, steps, field, gap) => {
  const path = fileURLToPath(new URL(`../../../examples/${name}.tumble`, import.meta.url));
  const { scene, assets } = await readSceneFile(path, ENGINES_FOLDER);
  const setup = { scene: { ...scene, accuracy: 'realtime' }, assets };
  const { engines } = await compareEngines(ALL, setup, steps);
  const values = engines.map((found) => found[field]);
  expect(Math.max(...values) - Math.min(...values)).toBeGreaterThanOrEqual(gap);
  expect(engines.map(({ error }) => error)).toEqual(ALL.map(() => undefined));
});
