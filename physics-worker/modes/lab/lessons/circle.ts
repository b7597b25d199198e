import { scale, ZERO } from '../../../../core/math/vectors';
import { figure } from '../../../../core/math/figure';
import { arrow, axisCurves, COLORS, plot } from '../../../simulation/readings';
import { defineLesson } from '../lesson';
import type { Motion } from '../particle';
import { triple } from '../working';

export const circle = defineLesson({
  title: 'Circle',
  summary: 'Place a sphere by a formula of time',
  text:
    'This sphere is not pushed but placed: each tick writes where it should be next, and a commit ' +
    'makes that so. Its velocity is along the circle. Its acceleration points inwards, though its speed never changes.',
  challenge: 'Double the rate of turning. The velocity doubles; what does the acceleration do?',
  controls: {
    radius: {
      type: 'slider',
      label: 'Radius r',
      unit: 'm',
      value: 1,
      range: [0.3, 1.5],
      decimals: 1,
    },
    rate: {
      type: 'slider',
      label: 'Rate of turning ω',
      unit: 'rad/s',
      value: 1,
      range: [0.2, 3],
      decimals: 1,
    },
  },
  staging: { centre: [0, 0, 0], span: [4, 3.6], plane: 'upright', floor: -1.7 },

  build(lab) {
    const { radius, rate } = lab.settings;
    const nextTime = (): number => lab.time + lab.dt;
    function motionAt(time: number): Motion {
      const [cos, sin] = [Math.cos(rate * time), Math.sin(rate * time)];
      return {
        position: scale([cos, sin, 0], radius),
        velocity: scale([-sin, cos, 0], radius * rate),
      };
    }
    const sphere = lab.particle(motionAt(0), { model: 'sphere', size: 0.3, trail: 'sphere' });

    return {
      subject: () => sphere,
      step() {
        sphere.next = motionAt(nextTime());
      },
      readout: () => ({
        rule: [
          [
            'angle = ω·t′',
            `${figure(rate, 1)} × ${figure(nextTime())} = ${figure(rate * nextTime())}`,
          ],
          ['p′ = r·(cos angle, sin angle, 0)', triple(motionAt(nextTime()).position, 2)],
        ],
        marks: [
          { type: 'line', from: ZERO, to: sphere.slot, color: COLORS.guide },
          arrow('velocity', sphere.slot, sphere.velocity, 0.7),
          arrow('acceleration', sphere.slot, scale(sphere.position, -(rate ** 2)), 0.6),
        ],
      }),
      plots: [
        plot('Position', 'm', ...axisCurves(() => sphere.position, ['x', 'y'])),
        plot('Velocity', 'm/s', ...axisCurves(() => sphere.velocity, ['x', 'y'])),
      ],
    };
  },
});
