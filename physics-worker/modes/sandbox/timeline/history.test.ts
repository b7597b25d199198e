import fc from 'fast-check';
import { expect, test } from 'vitest';
import { normalizeQuat } from '../../../../core/math/vectors';
import { History } from './history';
import { pack, unpack } from './packing';

const snapshot = (bodies, states) => ({ counters: {}, bodies, states });

test('30 s of 5,000 moving bodies fit in 256 MB, even while the rain uses 1,000 again each second', () => {
  const history = new History();
  const bodies = Array.from({ length: 5001 }, (_, key) => ({ key }));
  const states = new Float32Array(13 * bodies.length);
  for (let tick = 0; tick <= 2000; tick++) {
    for (let i = 0; i < 16; i++) bodies[(16 * tick + i) % bodies.length] = { tick };
    states[0] = tick;
    history.record(tick, snapshot([...bodies], states), {});
  }
  expect(history.bytes).toBeLessThan(256e6);
  expect(history.last - history.first).toBeGreaterThanOrEqual(1800);
  expect(history.first).toBeGreaterThan(0);
  const oldest = history.at(history.first);
  expect([oldest.states[0], oldest.bodies[(16 * history.first) % bodies.length].tick]).toEqual([
    history.first,
    history.first,
  ]);
});

test('a world of 20,000 bodies leaves the history less room', () => {
  const history = new History(100e6);
  const crowd = snapshot(Array(20_000), new Float32Array(13 * 20_000));
  for (let tick = 0; tick < 100; tick++) history.record(tick, crowd, {});
  expect(history.bytes).toBeNear(49.7e6, 0.3e6);
});

test('ticks in which nothing moves take almost no room', () => {
  const history = new History(100_000);
  for (let tick = 0; tick < 100; tick++)
    history.record(tick, snapshot([], new Float32Array(13_000)), {}, true);
  expect([history.first, history.last]).toEqual([0, 99]);
});

test('a full history keeps each tick as it was, still ones too, while it uses old room again', () => {
  const history = new History(20_000);
  const xAt = (tick) => tick - Math.min(tick % 7, 2);
  for (let tick = 0; tick < 200; tick++) {
    const states = new Float32Array(1300).fill(xAt(tick), 0, 1);
    history.record(tick, snapshot([], states), {}, xAt(tick) === xAt(tick - 1));
    for (let past = history.first; past <= tick; past++)
      expect(history.at(past).states[0]).toBe(xAt(past));
  }
  expect(history.first).toBeGreaterThan(150);
});

test('packing keeps positions exactly, and rotations and velocities closely', () => {
  const number = (reach) => fc.float({ min: -reach, max: reach, noNaN: true });
  const three = (reach) => fc.tuple(number(reach), number(reach), number(reach));
  const rotation = fc
    .tuple(three(1), fc.constantFrom(-1, -0.01, 0.01, 1))
    .map(([axis, w]) => normalizeQuat([...axis, w]));
  fc.assert(
    fc.property(
      fc.array(fc.tuple(three(1000), rotation, three(100), three(20)), { minLength: 1 }),
      (bodies) => {
        const states = unpack(pack(new Float32Array(bodies.flat(2))));
        bodies.forEach(([position, turn, velocity, spin], i) => {
          const part = (from, to) => [...states.slice(13 * i + from, 13 * i + to)];
          expect(part(0, 3)).toEqual(position);
          expect(part(3, 7)).toBeNear(
            turn.map((x) => x * Math.sign(turn[3])),
            6e-5,
          );
          expect(part(7, 10)).toBeNear(velocity, 0.004);
          expect(part(10, 13)).toBeNear(spin, 0.04);
        });
      },
    ),
  );
});
