import { expect, test } from 'vitest';
import {
  addGround,
  addSpeck,
  box,
  G,
  onEnginesWith,
  onEveryEngine,
  simulate,
  sphere,
  WEIGHTLESS,
} from '../../testing/worlds';

const STEPPINGS = [{}, { substeps: 4 }, { accuracy: 'auto' }];

onEveryEngine(({ createWorld, limits }) => {
  test.each(STEPPINGS)(
    'the impulses of a hit add up to the change in momentum, at %o',
    (worldDef) => {
      for (const restitution of [0, 0.5]) {
        const world = createWorld({ ...WEIGHTLESS, ...worldDef });
        addGround(world);
        const def = { shape: sphere(), mass: 10, restitution, impactThreshold: 0 };
        const ball = world.addBody({ ...def, position: [0, 0.76, 0], velocity: [0, -3, 0] });
        if (worldDef.accuracy) addSpeck(world);
        let sum = 0;
        simulate(world, 0.25, () => (sum += world.impacts().at(0)?.impulse ?? 0));
        expect(sum / (10 * (3 + world.stateOf(ball).velocity[1]))).toBeCloseTo(1, 1);
      }
    },
  );

  test('a ball that is pinned against the ground has a finite impulse', () => {
    const world = createWorld();
    addGround(world);
    world.addBody({ shape: sphere(), position: [0, 0.4999, 0], mass: 0, impactThreshold: 0 });
    world.step();
    expect(world.impacts().map(({ impulse }) => Number.isFinite(impulse))).toEqual(
      limits.pinnedTouch ? [] : [true],
    );
  });

  test.each(STEPPINGS)('the ground bears a tick of the weight of a box, at %o', (worldDef) => {
    const world = createWorld({ sleep: false, ...worldDef });
    addGround(world);
    world.addBody({ shape: box(), position: [0, 0.5, 0], impactThreshold: 0 });
    simulate(world, 0.5);
    expect(world.impacts()[0].impulse / ((1000 * G) / 60)).toBeCloseTo(1, 1);
  });
});

onEnginesWith('jointImpulses', ({ createWorld, engine }) => {
  /** In weights of a 10 kg body, and in those times a metre. */
  function loadOn(world, joint) {
    const { linear, angular } = world.jointImpulse(joint);
    return [linear, angular].map((impulse) => (impulse * 60) / (10 * G));
  }
  const near = (values) => values.map((value) => expect.closeTo(value, 1));
  const HANGING = [0, 2, 0];
  const SIDEWAYS = [2, 0, 0];

  test.each([
    [{ type: 'ball', anchor: HANGING }, 0],
    [{ type: 'spring', anchor: [0, 0, 0], anchorB: HANGING, damping: 500 }, 0],
    [{ type: 'fixed', anchor: SIDEWAYS }, 2],
    [{ type: 'hinge', anchor: SIDEWAYS, axis: [0, 1, 0] }, 2],
    [{ type: 'hinge', anchor: SIDEWAYS, motorTorque: 1000 }, 2],
    [{ type: 'slider', anchor: [0, 0, 0], axis: [0, 1, 0], limits: [0, 1] }, 0],
    ...(engine.capabilities.includes('coneJoints')
      ? [[{ type: 'cone', anchor: SIDEWAYS, axis: [1, 0, 0], swing: 0.01 }, 2]]
      : []),
  ])('%o bears its weight and a moment of %d, awake or asleep', (def, arm) => {
    const world = createWorld({ substeps: 4 });
    const body = world.addBody({ shape: box(2), mass: 10 });
    const joint = world.addJoint(body, undefined, { ...def, measured: true });
    simulate(world, 0.45);
    expect(loadOn(world, joint)).toEqual(near([1, arm]));
    simulate(world, 2);
    expect(loadOn(world, joint)).toEqual(near([1, arm]));
  });

  test('each weld of a beam bears all that is beyond it, in any units', () => {
    const world = createWorld({ accuracy: 'auto' });
    addSpeck(world);
    const links = [0.5, 1.5, 2.5].map((x) =>
      world.addBody({ shape: box(), mass: 10, position: [x, 0, 0] }),
    );
    const welds = links.map((link, i) =>
      world.addJoint(link, links[i - 1], { type: 'fixed', anchor: [i, 0, 0], measured: true }),
    );
    simulate(world, 0.5);
    expect(welds.map((weld) => loadOn(world, weld))).toEqual(
      [
        [3, 4.5],
        [2, 2],
        [1, 0.5],
      ].map(near),
    );
  });
});
