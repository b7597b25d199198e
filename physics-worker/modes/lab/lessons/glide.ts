import { add, scale, type Vec3 } from '../../../../core/math/vectors';
import { figure } from '../../../../core/math/figure';
import { arrow, axisCurves, exactCurve, plot, speedPlot } from '../../../simulation/readings';
import { defineLesson } from '../lesson';
import { sum } from '../working';

export const glide = defineLesson({
  title: 'Glide',
  summary: 'Add a little to x, sixty times a second',
  text:
    'Nothing in a game really moves. Sixty times a second there is a tick, and in each tick this ' +
    'cube’s x grows by the same small amount. A mark like x′ means “x in the next tick”.',
  challenge: 'Pause, and step with N to see single ticks. Then time one metre with the stopwatch.',
  controls: {
    speed: { type: 'slider', label: 'Speed', unit: 'm/s', value: 0.6, range: [-3, 3], decimals: 1 },
  },
  staging: { centre: [3, 0, 0], span: [10, 4], plane: 'level', floor: -0.5 },

  build(lab) {
    const { speed } = lab.settings;
    const velocity: Vec3 = [speed, 0, 0];
    const step = scale(velocity, lab.dt);
    const cube = lab.particle({ velocity }, { model: 'cube', trail: 'cube' });
    return {
      subject: () => cube,
      step() {
        cube.next.position = add(cube.position, step);
      },
      readout: () => ({
        rule: [
          ['step = speed·dt', `${figure(speed, 1)} ÷ 60 = ${figure(step[0], 3)}`],
          ['x′ = x + step', sum(cube.position[0], step[0], 3)],
        ],
        marks: [arrow('velocity', cube.slot, velocity, 2.5)],
        follow: cube.slot,
      }),
      plots: [
        plot(
          'Position',
          'm',
          ...axisCurves(() => cube.position, ['x']),
          exactCurve(() => speed * lab.time),
        ),
        speedPlot(() => cube.velocity),
      ],
    };
  },
});
