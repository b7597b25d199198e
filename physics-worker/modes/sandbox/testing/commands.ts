// Random things for a user to do. A body is chosen by its place among those that there are.
import fc from 'fast-check';
import { HILLS, PLANE, RAIN } from '../../../../core/document/scenes';

const number = (min, max) => fc.integer({ min: 100 * min, max: 100 * max }).map((n) => n / 100);
const point = fc.tuple(number(-4, 4), number(0, 4), number(-4, 4));
const which = fc.nat(30);
const of = (type, fields = {}) => fc.record({ type: fc.constant(type), ...fields });

const shape = fc.oneof(
  of('box', { size: fc.tuple(number(0.5, 2), number(0.5, 2), number(0.5, 2)) }),
  of('sphere', { radius: number(0.3, 1) }),
  of('capsule', { radius: number(0.3, 0.5), height: number(1.5, 2) }),
  of('cylinder', { radius: number(0.3, 1), height: number(0.5, 2) }),
);

const change = fc.record(
  {
    shape,
    position: point,
    velocity: point,
    rotation: fc.constant([0.5, 0.5, 0.5, 0.5]),
    density: number(10, 3000),
    friction: number(0, 2),
    rollingFriction: number(0, 1),
    motion: fc.constantFrom('static', 'dynamic'),
    color: fc.constantFrom('#102030', '#ffeedd'),
    name: fc.string({ minLength: 1, unit: 'grapheme' }),
  },
  { requiredKeys: [] },
);

const place = of('place', { shape, point, normal: fc.constant([0, 1, 0]) });
const jointType = fc.constantFrom('ball', 'hinge', 'fixed', 'slider', 'spring');

export const anyEdit = fc.oneof(
  { arbitrary: place, weight: 3 },
  { arbitrary: of('change', { key: which, change }), weight: 2 },
  {
    arbitrary: of('join', {
      a: which,
      b: fc.option(which, { nil: undefined }),
      joint: fc.record({ type: jointType, anchor: point }),
    }),
    weight: 2,
  },
  of('remove', { key: which }),
  of('duplicate', { key: which }),
  of('keep'),
  of('configure', {
    gravity: point,
    accuracy: fc.constantFrom('auto', 'realtime'),
    substeps: fc.constantFrom(null, null, 2),
    terrain: fc.constantFrom(null, PLANE, PLANE, { ...HILLS, roughness: 0 }),
    rain: fc.constantFrom(null, RAIN),
  }),
);

export const anyPoke = fc.oneof(
  of('shoot', { origin: point, direction: fc.constant([1, 0, 0]) }),
  of('explode', { point }),
  of('push', { key: which, direction: fc.constant([0, 1, 0]) }),
  of('grab', { key: which, point }),
  of('drag', { target: point }),
);

export function sendAny(rig, command) {
  const keys = rig.keys();
  const named = ['key', 'a', 'b'].filter((field) => command[field] !== undefined);
  rig.send({
    ...command,
    ...Object.fromEntries(named.map((field) => [field, keys[command[field] % keys.length] ?? 999])),
  });
}
