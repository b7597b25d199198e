// What World relies on to step a backend in substeps, and which its own methods do not expose.
import { expect, onTestFinished, test } from 'vitest';
import { BODY_DEFAULTS, WORLD_DEFAULTS } from '../../../core/physics/defs';
import { POSE_FLOATS } from '../../../core/physics/records';
import { toLocalJoint } from '../../../core/physics/joint-frames';
import { box, disc, onEveryEngine, sphere, WEIGHTLESS } from '../../testing/worlds';

const PLANE = { shape: { type: 'plane' }, motion: 'static' };
const RESTING_CUBE = { shape: box(), position: [0, 0.5, 0] };

onEveryEngine(({ engine }) => {
  /** The bodies take the slots from 0. */
  function createBackend(bodies, def = {}) {
    const backend = engine.createBackend({
      ...WORLD_DEFAULTS,
      unitsPerMetre: 1,
      isAdaptive: false,
      ...def,
    });
    onTestFinished(() => backend.dispose());
    bodies.forEach((body, slot) => backend.addBody(slot, { ...BODY_DEFAULTS, ...body }));
    function run(seconds, settings = {}, before = () => {}) {
      const { timestep = 1 / 60 } = settings;
      backend.configure({ timestep, iterationFactor: 1, ...settings });
      for (let step = 0; step < Math.round(seconds / timestep); step++) {
        before();
        backend.beforeStep?.();
        backend.step();
        backend.afterStep?.();
      }
      return backend.writePoses(new Float32Array(bodies.length * POSE_FLOATS));
    }
    return { backend, run };
  }

  test('damping and a motor keep their meaning when the timestep changes', () => {
    const { backend, run } = createBackend(
      [
        { shape: box(), density: 6 },
        { shape: sphere(), position: [0, 5, 0], velocity: [10, 0, 0], linearDamping: 4 },
      ],
      WEIGHTLESS,
    );
    const hinge = { type: 'hinge', anchor: [0, 0, 0], motorSpeed: 100, motorTorque: 2 };
    backend.addJoint(0, { ...toLocalJoint(hinge, backend.getState(0)), a: 0, b: undefined });
    run(0.5, { timestep: 1 / 480 });
    run(0.5, { timestep: 1 / 30 });
    expect(backend.getState(0).angularVelocity[2]).toBeNear(2, 0.01);
    expect(backend.getState(1).velocity[0]).toBeNear(10 * Math.exp(-4), 1e-3);
  });

  test('a torque acts for one step', () => {
    const { backend, run } = createBackend([{ shape: box(), density: 6 }], WEIGHTLESS);
    backend.applyTorque(0, [0, 60, 0]);
    run(0.1);
    expect(backend.getState(0).angularVelocity).toBeNear([0, 1, 0], 1e-4);
  });

  test('a torque neither keeps a body awake nor wakes it', () => {
    const { backend, run } = createBackend([RESTING_CUBE, PLANE]);
    expect(run(4, {}, () => backend.applyTorque(0, [0, 1, 0]))).toBe(0);
    expect(run(0.1, {}, () => backend.applyTorque(0, [0, 1e6, 0]))).toBe(0);
  });

  test('a body at rest sleeps only once it is allowed to', () => {
    const { backend, run } = createBackend([RESTING_CUBE, PLANE]);
    backend.setCanSleep(0, false);
    expect(run(4)).toBe(1);
    backend.setCanSleep(0, true);
    expect(run(4)).toBe(0);
  });

  test('a box and a hull rest within the tolerance of the ground', () => {
    const shapes = [box(0.1, 0.02, 0.1), disc(8, 0.05, 0.02)];
    const { backend, run } = createBackend([
      ...shapes.map((shape, i) => ({ shape, position: [i, 0.03, 0] })),
      PLANE,
    ]);
    run(1, { timestep: 1 / 480, tolerance: 4e-4 });
    for (const slot of [0, 1]) expect(backend.getState(slot).position[1]).toBeNear(0.01, 4e-4);
  });

  test('more iterations hold a heavy load on a light one', () => {
    const [few, many] = [1, 16].map((iterationFactor) => {
      // Each is 1 mm deep, so that it has no gap to close.
      const light = { shape: box(), position: [0, 0.499, 0] };
      const heavy = { shape: box(), position: [0, 1.498, 0], density: 20_000 };
      // A stock world has no exact solver to fall back on.
      const { backend, run } = createBackend([heavy, light, PLANE], { stock: true });
      run(1 / 60, { iterationFactor });
      return -backend.getState(0).velocity[1];
    });
    expect(many).toBeLessThan(0.8 * few);
  });
});
