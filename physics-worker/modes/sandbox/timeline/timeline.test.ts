import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { RAIN_SCENE } from '../../../../core/document/scenes';
import { InputError } from '../../../../core/document/input-error';
import { readReplay, writeReplay } from '../../../../core/formats/replay/replay-file';
import { TOOLS } from '../../../testing/assets';
import { onEveryEngine } from '../../../testing/worlds';
import { anyEdit, anyPoke, anyUseOfTime, doAny } from '../testing/actions';
import { ENGINES, openSandbox } from '../testing/rig';
import { answersOf } from './queries';

const sampleOf = (version) =>
  readFileSync(
    new URL(
      `../../../../core/formats/replay/samples/version-${version}.tumble-replay`,
      import.meta.url,
    ),
  );
const SAMPLE = sampleOf(1);

function shownHeight({ timeline: { picture } }, slot = 1) {
  const poses = new Float32Array(8 * picture.slotCount);
  picture.writePoses(poses);
  return poses[8 * slot + 1];
}

function reopen({ timeline }) {
  const { scene, recording } = timeline.replay();
  return readReplay(writeReplay(scene, recording, new Map()), undefined, TOOLS);
}

function playBack(setup, engines) {
  const rig = openSandbox(setup.recording.engine, setup, engines);
  rig.run(setup.recording.steps);
  return rig;
}

onEveryEngine(({ id }) => {
  test('scrubbing shows each tick as it was, and playing on from there leads to the same future', () => {
    const [rig, undisturbed] = [openSandbox(id), openSandbox(id)];
    for (const either of [rig, undisturbed]) either.place([0, 10, 0]);
    const heights = Array.from(
      { length: 101 },
      (_, tick) => (tick > 0 && rig.run(1), shownHeight(rig)),
    );
    const seen = [
      { type: 'seek', tick: 30 },
      { type: 'step-back' },
      { type: 'seek', tick: -5 },
    ].map((command) => (rig.send(command), shownHeight(rig)));
    expect(seen).toEqual([heights[30], heights[29], heights[0]]);
    rig.run(50);
    expect([rig.report(), shownHeight(rig)]).toMatchObject([
      { first: 0, shown: 50, last: 100 },
      heights[50],
    ]);
    rig.run(70);
    undisturbed.run(120);
    expect(rig.hash()).toBe(undisturbed.hash());
  });

  test('a change in the past carries on from there, with the motion of then and every edit since', () => {
    const rig = openSandbox(id);
    const key = rig.place([0, 50, 0]);
    rig.run(40);
    const later = rig.place([5, 0, 0]);
    rig.run(40);
    rig.send({ type: 'seek', tick: 30 });
    expect(rig.timeline.picture.drawnCount).toBe(1);
    expect(
      answersOf(rig.timeline).pick({ origin: [0, 49.5, 9], direction: [0, 0, -1] }),
    ).toMatchObject({ id: key, normal: [0, 0, 1] });

    rig.change(key, { color: '#ff0000' });
    expect([rig.report().last, rig.ids()]).toEqual([30, [key, later]]);
    rig.run(30);
    expect(rig.state(key).velocity).toBeNear([0, -9.81, 0], 1e-3);
    rig.editor.undo();
    rig.editor.undo();
    expect(rig.ids()).toEqual([key]);
  });

  test('whatever the user does, rewinds and changes of engine too, the replay has the same hash', async () => {
    const ofTime = fc.oneof(
      { arbitrary: anyUseOfTime, weight: 2 },
      fc.constantFrom('jolt', 'ammo').map((engine) => ({ type: 'engine', engine })),
    );
    const work = fc.array(
      fc.tuple(
        fc.oneof({ arbitrary: anyEdit, weight: 2 }, anyPoke, { arbitrary: ofTime, weight: 2 }),
        fc.nat(12),
      ),
      { minLength: 8, maxLength: 20 },
    );
    await fc.assert(
      fc.asyncProperty(work, async (steps) => {
        const rig = openSandbox(id);
        for (const [command, ticks] of steps) {
          await doAny(rig, command);
          rig.run(ticks);
        }
        const replay = playBack(await reopen(rig));
        expect([replay.report().replay, replay.hash()]).toEqual([
          { steps: rig.report().last, finished: true },
          rig.hash(),
        ]);
        expect(replay.scene()).toEqual(rig.scene());
        for (const either of [rig, replay]) either.timeline.dispose();
      }),
      { numRuns: 25 },
    );
  });

  test('an export takes the chosen ticks, and can be cancelled', async () => {
    const rig = openSandbox(id, {
      scene: { ...RAIN_SCENE, rain: { ...RAIN_SCENE.rain, rate: 1000 } },
    });
    rig.run(100);
    const [csv] = await answersOf(rig.timeline).export({ format: 'csv', from: 1, to: 2 });
    expect(Buffer.from(csv).toString().trim().split('\n')).toHaveLength(1 + 16 + 33);
    const cancel = async () => rig.send({ type: 'cancel-task' });
    expect(
      await answersOf(rig.timeline, cancel).export({ format: 'glb', from: 0, to: 100 }),
    ).toBeUndefined();
  });
});

test('a replay that goes another way says at which tick, and still plays to its end', async () => {
  const rig = openSandbox('jolt');
  const key = rig.place([0, 3, 0]);
  rig.run(20);
  rig.send({ type: 'push', id: key, direction: [1, 0, 0] });
  rig.run(60);
  const setup = await reopen(rig);
  setup.recording.commands.at(-1).command.direction = [0, 0, 1];
  const replay = playBack(setup);
  expect(replay.report().replay).toEqual({ steps: 80, finished: true, differsAt: 21 });
  expect(replay.state(key).position[2]).toBeGreaterThan(3);
  expect(
    playBack(await reopen(rig), { jolt: ENGINES.ammo }).report().replay.differsAt,
  ).toBeGreaterThan(0);
});

test('the sample of version 1 opens whole and plays as it was recorded', async () => {
  const setup = await readReplay(SAMPLE, undefined, TOOLS);
  const rig = playBack(setup);
  expect(rig.report().replay).toEqual({ steps: setup.recording.steps, finished: true });
  expect(rig.scene()).toMatchObject({
    gravity: [0, -5, 0],
    bodies: [{ name: 'box-2', density: 200 }],
  });
  expect(playBack(await reopen(rig)).report().replay).toEqual(rig.report().replay);
});

test('the sample of version 2 opens whole and plays to its end', async () => {
  const setup = await readReplay(sampleOf(2), undefined, TOOLS);
  expect(setup.recording.commands).toEqual(JSON.parse(sampleOf(2)).commands);
  const rig = playBack(setup);
  expect(rig.report().replay).toMatchObject({ steps: 38, finished: true });
  expect(rig.refusals()).toEqual([]);
  expect(rig.scene().gravity).toEqual([0, -5, 0]);
  expect(rig.scene().bodies.at(-1)).toMatchObject({ name: 'box-1', fracture: { pieces: 3 } });
});

test('simulating ahead gives way to a seek, even to the tick that it has reached', async () => {
  const { timeline, send } = openSandbox('jolt');
  await answersOf(timeline, async () => send({ type: 'seek', tick: 5 })).runTo({ tick: 8 });
  expect(timeline.tickCount).toBe(5);
});

test('simulating ahead ends when another scene takes its place', async () => {
  const { timeline, place } = openSandbox('rapier');
  place([0, 5, 0]);
  await answersOf(timeline, async () => timeline.dispose()).runTo({ tick: 100 });
  expect(timeline.tickCount).toBe(5);
});

test('a replay with an unknown kind of item is refused, and the kinds are named', async () => {
  const damaged = Buffer.from(String(sampleOf(2)).replace('"kind":"body"', '"kind":"blob"'));
  await expect(readReplay(damaged, undefined, TOOLS)).rejects.toThrow(
    /kind: must be .*"body".*, not "blob"/,
  );
});

test('a replay of version 1 runs as realtime, and puts a difference down to earlier physics', async () => {
  const setup = await readReplay(SAMPLE, undefined, TOOLS);
  const { steps, hashes } = setup.recording;
  expect(setup.scene.accuracy).toBe('realtime');
  setup.recording.hashes = `00000000${hashes.slice(8)}`;
  expect(playBack(setup).report().replay).toEqual({
    steps,
    finished: true,
    differsAt: 1,
    earlierPhysics: true,
  });
});

test('with dice on auto, looking back changes nothing, and a branch in the past replays exactly', async () => {
  const [rig, undisturbed] = [openSandbox('jolt'), openSandbox('jolt')];
  for (const either of [rig, undisturbed]) {
    const key = either.place([0, 0.2, 0], { type: 'box', size: [0.016, 0.016, 0.016] });
    either.change(key, { angularVelocity: [9, 2, 5], restitution: 0.3 });
    either.run(40);
  }
  rig.send({ type: 'seek', tick: 10 });
  rig.run(30 + 80);
  undisturbed.run(80);
  expect(rig.hash()).toBe(undisturbed.hash());

  rig.send({ type: 'seek', tick: 15 });
  rig.send({ type: 'push', id: 0, direction: [1, 0, 0], scale: 0.01 });
  rig.run(120);
  const setup = await reopen(rig);
  expect(setup.scene.accuracy).toBe('auto');
  expect(playBack(setup).report().replay).toEqual({ steps: 135, finished: true });
});

test('a replay from a newer version is refused, and a mangled one is read or refused as bad input', async () => {
  const read = (text) =>
    readReplay(
      Buffer.from(text),
      () => {
        throw new InputError('there is no such file');
      },
      TOOLS,
    );
  const text = SAMPLE.toString();
  await expect(read(text.replace('"version":1', '"version":3'))).rejects.toThrow(
    'from a newer Tumble',
  );
  await fc.assert(
    fc.asyncProperty(
      fc.nat(text.length),
      fc.nat(12),
      fc.oneof(fc.json(), fc.string()),
      async (at, cut, pasted) => {
        const outcome = await read(text.slice(0, at) + pasted + text.slice(at + cut)).catch(
          (error) => error,
        );
        expect(outcome instanceof InputError || 'recording' in outcome).toBe(true);
      },
    ),
    { numRuns: 500 },
  );
});
