import fc from 'fast-check';
import { Quaternion, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { rotationAbout } from '../../../math/vectors';
import { addGround, box, onDefaultEngine, sphere } from '../../../../physics-worker/testing/worlds';
import { InputError } from '../../../document/input-error';
import { GlbWriter } from './glb-writer';
import { body, exportFrames, feed, framesOf, TIMESTEP } from '../../motion/testing/frames';
import { expectPose, play, readValid } from '../../motion/testing/read-glb';

const keyTicks = (sampler) => [...sampler.getInput().getArray()].map((time) => time / TIMESTEP);

function sample(sampler, seconds, Value, blend) {
  const times = sampler.getInput().getArray();
  const after = times.findIndex((time) => time > seconds);
  const next = after < 0 ? times.length - 1 : after;
  const [from, to] = [next - 1, next].map(
    (i) => new Value(...sampler.getOutput().getElement(i, [])),
  );
  return from[blend](to, (seconds - times[next - 1]) / (times[next] - times[next - 1])).toArray();
}

onDefaultEngine(({ createWorld }) => {
  test('a simulation reads back and plays as it ran', async () => {
    const world = createWorld();
    addGround(world);
    const ids = [
      world.addBody({ shape: box(), position: [0, 3, 0], angularVelocity: [9, 2, 5] }),
      world.addBody({ shape: sphere(), position: [5, 2, 0], velocity: [3, 0, 1] }),
    ];
    const bodies = [body(0), body(1, { shape: sphere() })];
    const frames = framesOf(300, () => {
      world.step();
      return ids.map((id, i) => [bodies[i], world.stateOf(id)]);
    });
    const bytes = await exportFrames('glb', frames, { firstTick: 500, terrain: { type: 'plane' } });
    const { names, sampler } = await readValid(bytes);
    const player = await play(bytes);
    expect(names).toEqual(['body0', 'body1', 'terrain']);
    expect(player.duration).toBeNear(299 * TIMESTEP, 1e-6);
    frames.forEach((frame, tick) => {
      for (const [{ name }, state] of frame) {
        const seconds = tick * TIMESTEP;
        expectPose(
          sample(sampler(name, 'translation'), seconds, Vector3, 'lerp'),
          sample(sampler(name, 'rotation'), seconds, Quaternion, 'slerp'),
          state,
        );
        const { position, quaternion } = player.at(seconds, name);
        expectPose(position.toArray(), quaternion.toArray(), state);
      }
    });
  });
});

test.each([
  ['no tick', [], []],
  ['no body', [[], []], []],
  ['one tick', [[[body(0), {}]]], ['body0']],
  ['nothing moving', framesOf(9, () => [[body(0), {}]]), ['body0']],
])('%s gives a valid file without an animation', async (_, frames, names) => {
  const file = await readValid(await exportFrames('glb', frames));
  expect(file.names).toEqual(names);
  expect(file.root.listAnimations()).toEqual([]);
});

test('rest and steady motion keep only their end keys, and equal times are shared', async () => {
  const frames = framesOf(100, (tick) => {
    const x = Math.min(Math.max(tick, 30), 60) / 10;
    return [
      [body(0), { position: [x, 0, 0] }],
      [body(1), { position: [0, x, 0] }],
      [body(2), { position: [1, 2, 3] }],
    ];
  });
  const { sampler, node } = await readValid(await exportFrames('glb', frames));
  expect(keyTicks(sampler('body0', 'translation'))).toBeNear([0, 30, 60, 99], 1e-4);
  expect(sampler('body1', 'translation').getInput()).toBe(
    sampler('body0', 'translation').getInput(),
  );
  expect(sampler('body0', 'rotation')).toBeUndefined();
  expect(sampler('body2', 'translation')).toBeUndefined();
  expect(node('body2').getTranslation()).toEqual([1, 2, 3]);
});

test('rotations are made unit and keep their sign', async () => {
  const turn = (tick) => rotationAbout([1, 2, 3], tick / 2);
  const frames = framesOf(30, (tick) => [
    [body(0), { rotation: turn(tick).map((part) => part * (tick % 2 ? -1.1 : 0.9)) }],
  ]);
  const { sampler } = await readValid(await exportFrames('glb', frames));
  expect(sampler('body0', 'rotation').getOutput().getArray()).toBeNear(
    framesOf(30, turn).flat(),
    1e-6,
  );
});

test('a body that comes back is not seen on its way there', async () => {
  const at = (x) => [[body(0), { position: [x, 0, 0] }]];
  const bytes = await exportFrames('glb', [[], at(1), [], at(50), [], []]);
  const { sampler, node } = await readValid(bytes);
  expect(sampler('body0', 'scale').getInterpolation()).toBe('STEP');
  expect(node('body0').getScale()).toEqual([0, 0, 0]);
  const player = await play(bytes);
  expect(player.duration).toBeNear(5 * TIMESTEP, 1e-6);
  const seen = [0.4, 0.6, 1.4, 2, 2.6, 3.4, 3.6].map((tick) => {
    const { scale, position } = player.at(tick * TIMESTEP, 'body0');
    return scale.x === 0 ? 'hidden' : position.x;
  });
  expect(seen).toEqual(['hidden', 1, 1, 'hidden', 50, 50, 'hidden']);
});

test('a new shape or colour is a new node, and a new name is not', async () => {
  const changes = [
    { name: 'old' },
    {},
    { color: '#ff0000' },
    { color: '#ff0000', shape: sphere() },
  ];
  const bytes = await exportFrames(
    'glb',
    changes.map((change) => [[body(0, change), {}]]),
  );
  const { names } = await readValid(bytes);
  expect(names).toEqual(['body0', 'body0_2', 'body0_3']);
  const player = await play(bytes);
  const shown = framesOf(4, (tick) => names.filter((n) => player.at(tick * TIMESTEP, n).scale.x));
  expect(shown).toEqual([['body0'], ['body0'], ['body0_2'], ['body0_3']]);
});

test('a body is hidden while its pose is not a number', async () => {
  const frames = [1, NaN, Infinity].map((x) => [[body(0), { position: [x, 0, 0] }]]);
  const { sampler } = await readValid(await exportFrames('glb', frames));
  expect(keyTicks(sampler('body0', 'scale'))).toBeNear([0, 0.5, 2], 1e-4);
});

test('too much is refused, as early as it is known', async () => {
  const writer = (maxBytes) => new GlbWriter({ timestep: TIMESTEP, assets: new Map() }, maxBytes);
  const frames = framesOf(100, (tick) => [[body(0), { position: [tick % 2, 0, 0] }]]);
  expect(() => feed(writer(1000), frames)).toThrow(InputError);
  await expect(feed(writer(1500), frames).finish()).rejects.toThrow('Choose a shorter range');
  expect(() => feed(feed(writer(), [[]]), [[]], 4e6)).toThrow('Choose a shorter range');
});

test('any comings, goings and changes of slot play back at every tick', async () => {
  const stride = fc.constantFrom(0, 0, 3e-5, -3e-5, 0.004, 0.3, -2.5);
  const move = fc.option(fc.record({ slide: stride, turn: stride }), { freq: 5 });
  const script = fc.array(fc.tuple(fc.nat(2), move, move, move), { maxLength: 40, size: 'max' });
  await fc.assert(
    fc.asyncProperty(script, async (ticks) => {
      const [x, angle] = [
        [0, 0, 0],
        [0, 0, 0],
      ];
      const frames = ticks.map(([shift, ...moves]) => {
        const frame = [];
        moves.forEach((step, key) => {
          if (!step) return;
          const position = [(x[key] += step.slide), key, 0];
          const rotation = rotationAbout([1, key, 2], (angle[key] += step.turn));
          frame[(key + shift) % 3] = [body(key), { position, rotation }];
        });
        return frame;
      });
      const bytes = await exportFrames('glb', frames);
      const { names } = await readValid(bytes);
      expect(names.length).toBe(new Set(frames.flat().map(([{ key }]) => key)).size);
      const player = await play(bytes);
      frames.forEach((frame, tick) => {
        for (const name of names) {
          const state = frame.find((entry) => entry?.[0].name === name)?.[1];
          const { position, quaternion, scale } = player.at(tick * TIMESTEP, name);
          expect(scale.toArray()).toEqual(state ? [1, 1, 1] : [0, 0, 0]);
          if (state) expectPose(position.toArray(), quaternion.toArray(), state);
        }
      });
    }),
  );
});

test.each([
  [100, 24],
  [400, undefined],
  [(2 * Math.PI) / TIMESTEP, undefined],
  [250, 144],
])('a spin of %d rad/s at %s frames a second turns forward between keys', async (spin, fps) => {
  const stateAt = (seconds) => ({
    position: [0, 0, 0],
    rotation: rotationAbout([0, 0, 1], spin * seconds),
    angularVelocity: [0, 0, spin],
  });
  const frames = framesOf(31, (tick) => [[body(0), stateAt(tick * TIMESTEP)]]);
  const bytes = await exportFrames('glb', frames, { fps });
  await readValid(bytes);
  const player = await play(bytes);
  for (let seconds = 0; seconds < 0.5; seconds += 0.0031) {
    const { position, quaternion } = player.at(seconds, 'body0');
    expectPose(position.toArray(), quaternion.toArray(), stateAt(seconds));
  }
});
