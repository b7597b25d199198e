import { scale, type Vec3, ZERO } from '../../../../core/math/vectors';
import { figure } from '../../../../core/text/numbers';
import { arrow, axisCurves, COLORS, plot } from '../../../simulation/readings';
import { particleData } from '../data';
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
    const acceleration = (): Vec3 => scale(sphere.position, -(rate ** 2));
    // Arrows keep their scale until they would leave the view.
    const metres = Math.min(0.6, 1.8 / rate ** 2);
    const reach = Math.max(1.7, 1.5 * radius);

    return {
      staging: { centre: [0, 0, 0], span: [2 * reach, 2 * reach], plane: 'upright' },
      question: { text: 'How long will the sphere take to go round once?', unit: 's', decimals: 2 },
      answer() {
        const value = (2 * Math.PI) / rate;
        const why = `A turn is 2π radians, so it takes 2π ÷ ω = 6.283 ÷ ${figure(rate, 1)}. The radius plays no part.`;
        return lab.hasReached(value) ? { value, why } : undefined;
      },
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
          arrow('velocity', sphere.slot, sphere.velocity, 0.7 * Math.min(1, 1.5 / rate)),
          arrow('acceleration', sphere.slot, acceleration(), metres),
        ],
      }),
      data: particleData(sphere, acceleration),
      plots: [
        plot('Position', 'm', ...axisCurves(() => sphere.position, ['x', 'y'])),
        plot('Velocity', 'm/s', ...axisCurves(() => sphere.velocity, ['x', 'y'])),
      ],
    };
  },
});
