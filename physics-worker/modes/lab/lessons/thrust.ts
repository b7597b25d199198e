import { figure } from '../../../../core/text/numbers';
import { arrow, axisCurves, COLORS, exactCurve, plot } from '../../../simulation/readings';
import { particleData } from '../data';
import { defineLesson } from '../lesson';
import { sum } from '../working';

/** The x of the line to stop at, in m. */
const LINE = 10;

export const thrust = defineLesson({
  title: 'Thrust',
  summary: 'An acceleration that stays on',
  text:
    'Now the keys choose an acceleration, and it stays on. Each tick first adds to the velocity, ' +
    'then adds the new velocity to the position. The ghost moves exactly; the cube gets a little ahead.',
  challenge: `Start with D, then use A and S to come to rest at the ${LINE} m line.`,
  keys: [
    { keys: ['A', 'D'], does: 'Accelerate' },
    { keys: ['S'], does: 'Coast' },
  ],
  controls: {
    acceleration: {
      type: 'slider',
      label: 'Acceleration',
      unit: 'm/s²',
      value: 1,
      range: [0.1, 5],
      decimals: 1,
      live: true,
    },
  },

  build(lab) {
    const { dt, keys } = lab;
    const cube = lab.particle({}, { model: 'cube', trail: 'cube' });
    const ghost = lab.particle({}, { model: 'ghostCube', size: 1.15 });
    const lastAcceleration = lab.accelerometer(() => cube.velocity);
    const sign = lab.remember(0);
    const nextSign = (): number =>
      keys.wasPressed('S')
        ? 0
        : Number(keys.wasPressed('D')) - Number(keys.wasPressed('A')) || sign.value;
    const acceleration = (): number => nextSign() * lab.settings.acceleration;
    const nextSpeed = (): number => cube.velocity[0] + acceleration() * dt;

    return {
      staging: { centre: [4, 0, 0], span: [20, 5], plane: 'level' },
      question: {
        text: `Press D and leave it on. How fast will the ghost cross the ${LINE} m line?`,
        unit: 'm/s',
        decimals: 2,
      },
      answer() {
        const beyond = ghost.position[0] - LINE;
        if (beyond < 0) return undefined;
        const value = Math.sqrt(
          Math.max(0, cube.velocity[0] ** 2 - 2 * lastAcceleration()[0] * beyond),
        );
        const steady = Math.sqrt(2 * lab.settings.acceleration * LINE);
        const rule = `v = √(2·a·x) = √(2 × ${figure(lab.settings.acceleration, 1)} × ${LINE}) = ${figure(steady)} m/s.`;
        const why =
          Math.abs(value - steady) < 1e-6
            ? `From rest at a steady acceleration, ${rule}`
            : `The acceleration changed on the way. Left on from rest, ${rule}`;
        return { value, why };
      },
      subject: () => cube,
      step() {
        const speed = nextSpeed();
        const meanSpeed = (cube.velocity[0] + speed) / 2;
        cube.next = { velocity: [speed, 0, 0], position: [cube.position[0] + speed * dt, 0, 0] };
        ghost.next.position = [ghost.position[0] + meanSpeed * dt, 0, 0];
        sign.value = nextSign();
      },
      readout: () => ({
        rule: [
          ['a = what the keys chose', figure(acceleration(), 1)],
          ['v′ = v + a·dt', sum(cube.velocity[0], acceleration() * dt, 3)],
          ['x′ = x + v′·dt', sum(cube.position[0], nextSpeed() * dt, 3)],
        ],
        marks: [
          arrow('velocity', cube.slot, cube.velocity, 0.5),
          arrow('acceleration', cube.slot, [acceleration(), 0, 0], 1.5),
          {
            type: 'dashes',
            from: [LINE, 0, 2],
            to: [LINE, 0, -1.8],
            color: COLORS.force,
            label: `${LINE} m line`,
          },
        ],
        follow: cube.slot,
      }),
      data: particleData(cube, lastAcceleration),
      plots: [
        plot(
          'Position',
          'm',
          ...axisCurves(() => cube.position, ['x']),
          exactCurve(() => ghost.position[0]),
        ),
        plot('Velocity', 'm/s', ...axisCurves(() => cube.velocity, ['x'])),
      ],
    };
  },
});
