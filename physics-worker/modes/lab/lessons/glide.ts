import { add, scale, type Vec3, ZERO } from '../../../../core/math/vectors';
import { figure } from '../../../../core/text/numbers';
import { arrow, axisCurves, exactCurve, plot, speedPlot } from '../../../simulation/readings';
import { particleData } from '../data';
import { defineLesson } from '../lesson';
import { sum } from '../working';

/** In s. */
const ASKED = 3;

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

  build(lab) {
    const { speed } = lab.settings;
    const velocity: Vec3 = [speed, 0, 0];
    const step = scale(velocity, lab.dt);
    const cube = lab.particle({ velocity }, { model: 'cube', trail: 'cube' });
    const width = Math.abs(speed) > 1.5 ? 18 : 10;
    const ahead = (speed < 0 ? -0.25 : 0.25) * width;
    return {
      staging: { centre: [ahead, 0, 0], span: [width, 3], plane: 'level' },
      question: {
        text: `At what x will the cube be after ${ASKED} s?`,
        unit: 'm',
        decimals: 2,
        marker: [ahead, 0, 0],
      },
      answer() {
        if (!lab.hasReached(ASKED)) return undefined;
        const why = `It has been ${Math.round(ASKED / lab.dt)} ticks, and each adds ${figure(step[0], 4)} m. In all that is speed × time.`;
        return { value: cube.position[0], why };
      },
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
      data: particleData(cube, () => ZERO),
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
