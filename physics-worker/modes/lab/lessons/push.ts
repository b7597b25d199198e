import { figure } from '../../../../core/math/figure';
import { arrow, axisCurves, COLORS, energyPlot, plot } from '../../../simulation/readings';
import { addFallingCube, CUBE_CONTROLS } from '../falling-cube';
import { defineLesson } from '../lesson';

/** The force lasts one tick, which is too short to see. Its arrow stays for this many s. */
const ARROW_SECONDS = 0.5;
/** A smaller shortfall than this many m/s is only rounding. */
const NOTICEABLE = 0.01;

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
  },
  staging: { centre: [5, 4, 0], span: [18, 9.5], plane: 'upright', floor: 0 },

  build(lab) {
    const { dt, world } = lab;
    const { mass } = lab.settings;
    const { body, slot, state, energy } = addFallingCube(lab);
    const latest = lab.remember({ force: 0, time: -Infinity, before: 0, after: 0 });
    const isPushing = (): boolean => lab.keys.wasPressed('F');
    const age = (): number => lab.time - latest.value.time;

    function account(): string {
      const { force, before, after } = latest.value;
      const lost = (force * dt) / mass - (after - before);
      const measured = `The engine changed the velocity along x by ${figure(after - before)} m/s`;
      return lost > NOTICEABLE
        ? `${measured}. The ground’s friction took the other ${figure(lost)} m/s.`
        : `${measured}, as worked out.`;
    }

    return {
      subject: state,
      step() {
        if (!isPushing()) return;
        const [force, [speed]] = [lab.settings.force, state().velocity];
        world.applyForce(body, [force, 0, 0]);
        latest.value = { force, time: lab.time, before: speed, after: speed };
      },
      afterStep() {
        if (isPushing()) latest.value = { ...latest.value, after: state().velocity[0] };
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
          ],
          marks: [
            arrow('velocity', slot, state().velocity, 0.2),
            arrow('force', slot, [drawn, 0, 0], 5e-5),
          ],
          follow: slot,
          notes: latest.value.force > 0 ? [{ text: account() }] : [],
        };
      },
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
