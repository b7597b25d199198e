import { figure } from '../../../../core/text/numbers';
import { MAX_FRICTION } from '../../../../core/physics/defs';
import { arrow, axisCurves, COLORS, energyPlot, plot } from '../../../simulation/readings';
import { addFallingCube, CUBE_CONTROLS } from '../falling-cube';
import { defineLesson } from '../lesson';

/** The force lasts one tick, which is too short to see. Its arrow stays for this many s. */
const ARROW_SECONDS = 0.5;
/** A smaller shortfall than this many m/s is only rounding. */
const NOTICEABLE = 0.01;
/** Engines make contact across a gap of up to about this many m. */
const TOUCHING = 0.05;

export const push = defineLesson({
  title: 'Push',
  summary: 'Force, impulse and the change in velocity',
  text:
    'The same cube, and a huge force for a single tick. Force times time is an impulse, and impulse ' +
    'over mass is the change in velocity. So what a force does for “one tick” depends on how long a tick is.',
  challenge: 'Push once while the cube is falling, and once on the ground. Where did the rest go?',
  keys: [{ keys: ['F'], does: 'Push along x' }],
  controls: {
    force: {
      type: 'slider',
      label: 'Force F',
      unit: 'N',
      value: 100_000,
      range: [1000, 200_000],
      decimals: 0,
      curve: 2,
      live: true,
    },
    ...CUBE_CONTROLS,
    friction: {
      type: 'slider',
      label: 'Coefficient of friction μ',
      unit: '',
      value: MAX_FRICTION,
      range: [0, MAX_FRICTION],
      decimals: 2,
      curve: 3,
    },
  },

  build(lab) {
    const { dt, world } = lab;
    const { mass, friction } = lab.settings;
    const { body, slot, state, energy, clearance, data } = addFallingCube(lab, friction);
    const weight = -mass * world.def.gravity[1];
    const isTouching = (): boolean => clearance() < TOUCHING;
    const latest = lab.remember({ force: 0, time: -Infinity, before: 0, after: 0, touched: false });
    const isPushing = (): boolean => lab.keys.wasPressed('F');
    const age = (): number => lab.time - latest.value.time;

    function account(): string {
      const { force, before, after, touched } = latest.value;
      const lost = (force * dt) / mass - (after - before);
      const measured = `The engine changed the velocity along x by ${figure(after - before)} m/s`;
      const rest = `${figure(Math.abs(lost))} m/s`;
      if (Math.abs(lost) <= NOTICEABLE) return `${measured}, as worked out.`;
      if (!touched) return `${measured}, which is ${rest} off, though nothing touched the cube.`;
      return `${measured}. The ground’s friction ${lost > 0 ? 'took the other' : 'added'} ${rest}.`;
    }

    return {
      staging: { centre: [5, 4.2, 0], span: [18, 9.6], plane: 'upright', ground: { height: 0 } },
      question: {
        text: 'Press F. By how much will the push change the velocity along x?',
        unit: 'm/s',
        decimals: 2,
      },
      answer() {
        const { force, before, after } = latest.value;
        const why = `F·dt ÷ m is ${figure((force * dt) / mass)} m/s. ${account()}`;
        return force === 0 ? undefined : { value: after - before, why };
      },
      subject: state,
      step() {
        if (!isPushing()) return;
        const [force, [speed]] = [lab.settings.force, state().velocity];
        world.applyForce(body, [force, 0, 0]);
        latest.value = {
          force,
          time: lab.time,
          before: speed,
          after: speed,
          touched: isTouching(),
        };
      },
      afterStep() {
        if (!isPushing()) return;
        const touched = latest.value.touched || isTouching();
        latest.value = { ...latest.value, after: state().velocity[0], touched };
      },
      readout() {
        const { force } = lab.settings;
        const drawn = isPushing() ? force : age() < ARROW_SECONDS ? latest.value.force : 0;
        return {
          rule: [
            ['impulse J = F·dt', `${figure(force, 0)} ÷ 60 = ${figure(force * dt, 1)} N·s`],
            [
              'change in v = J / m',
              `${figure(force * dt, 1)} ÷ ${mass} = ${figure((force * dt) / mass)} m/s`,
            ],
            [
              'sliding friction = μ·m·g',
              `${figure(friction)} × ${figure(weight, 0)} = ${figure(friction * weight, 0)} N`,
            ],
          ],
          marks: [
            arrow('velocity', slot, state().velocity, 0.2),
            arrow('force', slot, [drawn, 0, 0], 5e-5),
          ],
          follow: slot,
          notes: latest.value.force > 0 ? [{ text: account() }] : [],
        };
      },
      data,
      plots: [
        plot('Force', 'N', {
          label: 'F',
          color: COLORS.force,
          read: () => (age() < 1.5 * dt ? latest.value.force : 0),
        }),
        plot('Velocity', 'm/s', ...axisCurves(() => state().velocity, ['x', 'y'])),
        energyPlot(energy),
      ],
    };
  },
});
