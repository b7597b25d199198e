import { add, length, scale, type Vec3 } from '../../../../core/math/vectors';
import type { LessonKey } from '../../../../core/contracts/lab';
import { arrow, axisCurves, plot } from '../../../simulation/readings';
import { particleData } from '../data';
import { defineLesson } from '../lesson';
import { triple } from '../working';

export const steer = defineLesson({
  title: 'Steer',
  summary: 'Keys choose a velocity vector',
  text:
    'A velocity is a speed and a direction in one: a vector. Here the keys choose it, and it stays ' +
    'until you choose again. Every tick moves the cube by one sixtieth of the arrow’s value.',
  challenge:
    'Hold two keys, and read the speed with Even diagonals off. Many games have had that bug.',
  keys: [
    { keys: ['W', 'A', 'S', 'D'], does: 'Choose a direction' },
    { keys: ['F'], does: 'Stop' },
  ],
  controls: {
    speed: {
      type: 'slider',
      label: 'Speed',
      unit: 'm/s',
      value: 3,
      range: [0.5, 8],
      decimals: 1,
      live: true,
    },
    even: { type: 'switch', label: 'Even diagonals', value: true, live: true },
  },

  build(lab) {
    const cube = lab.particle({}, { model: 'cube', trail: 'cube' });
    const direction = lab.remember<Vec3>([0, 0, 0]);
    const down = (key: LessonKey): number => Number(lab.keys.isDown(key));

    function nextDirection(): Vec3 {
      const wanted: Vec3 = [down('D') - down('A'), 0, down('S') - down('W')];
      return length(wanted) > 0 || down('F') ? wanted : direction.value;
    }

    function nextVelocity(): Vec3 {
      const { speed, even } = lab.settings;
      const wanted = nextDirection();
      return scale(wanted, speed / (even ? Math.max(1, length(wanted)) : 1));
    }

    const nextPosition = (): Vec3 => add(cube.position, scale(nextVelocity(), lab.dt));
    return {
      staging: { centre: [0, 0, 0], span: [14, 8], plane: 'level' },
      question: {
        text: 'Hold W and D together. How fast will the cube move along x?',
        unit: 'm/s',
        decimals: 2,
      },
      answer() {
        const [x, , z] = cube.velocity;
        if (x === 0 || z === 0) return undefined;
        const why = lab.settings.even
          ? 'The speed is shared between two axes at right angles, so each gets speed ÷ √2.'
          : 'Each key gives its own axis the whole speed, so along the diagonal the cube is √2 times too fast.';
        return { value: Math.abs(x), why };
      },
      subject: () => cube,
      step() {
        cube.next = { position: nextPosition(), velocity: nextVelocity() };
        direction.value = nextDirection();
      },
      readout: () => ({
        rule: [
          ['v = speed·direction', triple(nextVelocity(), 2)],
          ['p′ = p + v·dt', triple(nextPosition(), 2)],
        ],
        marks: [arrow('velocity', cube.slot, nextVelocity(), 0.7)],
        follow: cube.slot,
      }),
      data: particleData(
        cube,
        lab.accelerometer(() => cube.velocity),
      ),
      plots: [
        plot('Position', 'm', ...axisCurves(() => cube.position, ['x', 'z'])),
        plot('Velocity', 'm/s', ...axisCurves(() => cube.velocity, ['x', 'z'])),
      ],
    };
  },
});
