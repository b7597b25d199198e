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
    mass: number(1, 500),
    asleep: fc.boolean(),
    hidden: fc.boolean(),
    color: fc.constantFrom('#102030', '#ffeedd'),
    name: fc.string({ minLength: 1, unit: 'grapheme' }),
  },
  { requiredKeys: [] },
);

const place = of('place', { shape, point });
const jointType = fc.constantFrom('ball', 'hinge', 'fixed', 'slider', 'spring');

const farPoint = fc.oneof({ arbitrary: point, weight: 9 }, fc.constant([1e6, 0, 0]));

export const anyEdit = fc.oneof(
  { arbitrary: place, weight: 3 },
  { arbitrary: of('change', { id: which, change }), weight: 2 },
  {
    arbitrary: of('join', {
      a: which,
      b: fc.option(which, { nil: undefined }),
      joint: fc.record({ type: jointType, anchor: farPoint }),
    }),
    weight: 2,
  },
  of('move', { id: which, position: farPoint }),
  of('group', { id: which }),
  of('reparent', { id: which, a: which }),
  of('remove', { id: which }),
  of('duplicate', { id: which }),
  of('configure', {
    settings: fc.record({
      gravity: point,
      accuracy: fc.constantFrom('auto', 'realtime'),
      substeps: fc.constantFrom(undefined, undefined, 2),
      terrain: fc.constantFrom(undefined, PLANE, PLANE, { ...HILLS, roughness: 0 }),
      rain: fc.constantFrom(undefined, RAIN),
    }),
  }),
);

export const anyPoke = fc.oneof(
  of('shoot', { origin: point, direction: fc.constant([1, 0, 0]) }),
  of('explode', { point }),
  of('push', { id: which, direction: fc.constant([0, 1, 0]) }),
  of('grab', { id: which, point }),
  of('drag', { target: point }),
);

export async function doAny(rig, action) {
  const { editor } = rig;
  const ids = rig.ids();
  const [id, a, b] = [action.id, action.a, action.b].map((n) => ids[n % ids.length]);
  if (ids.length === 0 && ('id' in action || 'a' in action)) return;
  if (id !== undefined) rig.send({ type: 'watch', watch: { selected: id } });
  const parent = editor.settled.nextId;
  const ways = {
    place: () => rig.place(action.point, action.shape),
    change: () => rig.change(id, action.change),
    join: () => rig.join({ a, b, ...action.joint }),
    move: () => rig.move(id, action.position),
    group: () => editor.edit('Group', { add: [{ kind: 'group' }], update: [{ id, parent }] }),
    reparent: () => rig.change(id, { parent: a }),
    remove: () => rig.remove(id),
    duplicate: () => rig.duplicate(id),
    configure: () => rig.configure(action.settings),
    engine: () => rig.timeline.moveTo(undefined, action.engine),
    'start-here': editor.startFromHere,
    ...{ undo: editor.undo, redo: editor.redo, reset: rig.reset },
  };
  if (action.type in ways) await ways[action.type]();
  else if (['seek', 'drag', 'release'].includes(action.type)) rig.send(action);
  else editor.disturb({ ...action, ...(id !== undefined && { id }) });
}

export const anyUseOfTime = fc.oneof(
  fc.nat(40).map((tick) => ({ type: 'seek', tick })),
  fc.constantFrom('undo', 'redo', 'reset', 'release', 'start-here').map((type) => ({ type })),
);
