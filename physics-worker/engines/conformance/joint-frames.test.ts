import { expect, test } from 'vitest';
import { toLocalJoint, toWorldJoint } from '../../../core/physics/joint-frames';
import { NO_ROTATION, rotationAbout, ZERO } from '../../../core/math/vectors';
import { jointSchema } from '../../../core/document/schema';
import { box, onEveryEngine, simulate } from '../../testing/worlds';

const HOME = { position: ZERO, rotation: NO_ROTATION };
const turned = (angle) => ({ position: ZERO, rotation: rotationAbout([0, 0, 1], angle) });

test.each([
  [[-1, 2], 0.5, [-1.5, 1.5]],
  [[-1, 2], 2.1, [-3.1, 0]],
  [[-3, 3], 2, [-Math.PI, 1]],
  [[-3.1, 0], -3.2, [0, Math.PI]],
])('hinge limits of %j, seen from %f rad, are %j', (limits, angle, expected) => {
  const local = toLocalJoint({ type: 'hinge', anchor: ZERO, limits }, HOME, undefined);
  expect(toWorldJoint(local, turned(angle), undefined).limits).toBeNear(expected, 1e-9);
});

test('a hinge with the whole turn stays free, and has one anchor', () => {
  const init = { type: 'hinge', anchor: ZERO, limits: [-Math.PI, Math.PI] };
  const joint = toWorldJoint(toLocalJoint(init, HOME, HOME), turned(1), HOME);
  expect(Object.keys(joint).filter((key) => /limits|anchor|length/.test(key))).toEqual(['anchor']);
});

test.each([
  [{ limits: [1, 2] }, /include 0/],
  [{ anchorB: [NaN, 0, 0] }, /finite/],
  [{ axis: ZERO }, /axis/],
  [{ stiffness: -1 }, /negative/],
])('a joint with %j is refused', (change, complaint) => {
  expect(() => toLocalJoint({ type: 'spring', anchor: ZERO, ...change }, HOME, HOME)).toThrow(
    complaint,
  );
});

onEveryEngine(({ createWorld }) => {
  test.each([
    { type: 'hinge', anchor: [0, 0, 0], axis: [0, 1, 2], limits: [-0.9, 0.2] },
    { type: 'slider', anchor: [2, 0, 0], axis: [1, 2, 0], limits: [-1.5, 0.2] },
    { type: 'spring', anchor: [2, 0, 0], anchorB: [2, 1, 0], stiffness: 5000 },
  ])('a $type described in mid-motion and made anew ends in the same place', (init) => {
    const build = (state) => {
      const world = createWorld({ sleep: false });
      const a = world.addBody({ shape: box(), linearDamping: 3, ...state });
      const b = world.addBody({
        shape: box(),
        motion: 'static',
        position: [-3, 1, 0],
        rotation: rotationAbout([1, 2, 3], 2),
      });
      return { world, a, b, poses: () => [world.stateOf(a), world.stateOf(b)] };
    };
    const first = build({ position: [2, 0, 0] });
    const local = toLocalJoint(init, ...first.poses());
    first.world.addLocalJoint(first.a, first.b, local);
    simulate(first.world, 0.5);

    const described = jointSchema.parse({ a: 'a', ...toWorldJoint(local, ...first.poses()) });
    const second = build(first.poses()[0]);
    expect(second.poses()[0].position[1]).toBeLessThan(-0.3);
    second.world.addJoint(second.a, second.b, described);
    for (const { world } of [first, second]) simulate(world, 5);
    expect(second.poses()[0].position).toBeNear(first.poses()[0].position, 0.02);
  });
});
