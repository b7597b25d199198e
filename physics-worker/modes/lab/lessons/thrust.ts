import { figure } from '../../../../core/math/figure';
import { arrow, axisCurves, exactCurve, plot } from '../../../simulation/readings';
import { defineLesson } from '../lesson';
import { sum } from '../working';

export const thrust = defineLesson({
  title: 'Thrust',
  summary: 'An acceleration that stays on',
  text:
    'Now the keys choose an acceleration, and it stays on. Each tick first adds to the velocity, ' +
    'then adds the new velocity to the position. The ghost moves exactly; the cube gets a little ahead.',
  challenge: 'Start with D, then use A and S to come to rest at the 10 m line.',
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
  staging: { centre: [3, 0, 0], span: [18, 5], plane: 'level', floor: -0.5 },

  build(lab) {
    const { dt, keys } = lab;
    const cube = lab.particle({}, { model: 'cube', trail: 'cube' });
    const ghost = lab.particle({}, { model: 'ghostCube', size: 1.15 });
    const sign = lab.remember(0);
    const nextSign = (): number =>
      keys.wasPressed('S')
        ? 0
        : Number(keys.wasPressed('D')) - Number(keys.wasPressed('A')) || sign.value;
    const acceleration = (): number => nextSign() * lab.settings.acceleration;
    const nextSpeed = (): number => cube.velocity[0] + acceleration() * dt;

    return {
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
          arrow('velocity', cube.slot, cube.velocity, 0.8),
          arrow('acceleration', cube.slot, [acceleration(), 0, 0], 1.5),
        ],
        follow: cube.slot,
      }),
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
