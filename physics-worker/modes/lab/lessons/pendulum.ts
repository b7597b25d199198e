import { DEGREE } from '../../../../core/math/scalars';
import { figure } from '../../../../core/text/numbers';
import { add, scale, type Vec3, ZERO } from '../../../../core/math/vectors';
import type { Findings } from '../../../../core/contracts/lab';
import type { Energy } from '../../../simulation/energy';
import {
  arrow,
  COLORS,
  energyPlot,
  exactCurve,
  plot,
  speedPlot,
} from '../../../simulation/readings';
import { energyData, kineticEnergy, motionData } from '../data';
import { jacobi, quarterPeriod } from '../elliptic';
import { INTEGRATORS, type Law, substepsFor } from '../integrators';
import { defineLesson } from '../lesson';
import type { Motion } from '../particle';

/** From straight down, in radians and rad/s. */
interface Swing {
  angle: number;
  rate: number;
}

/** Let go from rest at `amplitude`. `natural` is √(g/L). */
function exactSwing(amplitude: number, natural: number, time: number): Swing {
  const [k, complement] = [Math.sin(amplitude / 2), Math.cos(amplitude / 2)];
  const { sn, cn } = jacobi(quarterPeriod(complement) - natural * time, complement);
  return { angle: 2 * Math.asin(k * sn), rate: -2 * k * natural * cn };
}

function stepped({ angle, rate }: Swing, natural: number, dt: number): Swing {
  const law: Law = ([{ position }]) => [[-(natural ** 2) * Math.sin(position[0]), 0, 0]];
  const [next] = INTEGRATORS.rk4.step(
    [{ position: [angle, 0, 0], velocity: [rate, 0, 0] }],
    law,
    dt,
  );
  return { angle: next.position[0], rate: next.velocity[0] };
}

const outwards = (angle: number): Vec3 => [Math.sin(angle), -Math.cos(angle), 0];
const onwards = (angle: number): Vec3 => [Math.cos(angle), Math.sin(angle), 0];

export const pendulum = defineLesson({
  title: 'Pendulum',
  summary: 'The period, at small angles and at large',
  text:
    'A bob swings on a light rod. The textbook period, 2π·√(L/g), takes sin θ to be θ, and the violet ' +
    'bob swings by that rule. The ghost is exact at any angle.',
  challenge: 'Find the angle at which the textbook period is 1% out. Does the mass matter?',
  startButton: 'Let go',
  controls: {
    length: {
      type: 'slider',
      label: 'Length L',
      unit: 'm',
      value: 1,
      range: [0.1, 10],
      decimals: 2,
      curve: 2,
    },
    angle: {
      type: 'slider',
      label: 'Starting angle',
      unit: '°',
      value: 60,
      range: [1, 179],
      decimals: 0,
    },
    gravity: {
      type: 'slider',
      label: 'Gravity g',
      unit: 'm/s²',
      value: 9.81,
      range: [1.6, 25],
      decimals: 2,
    },
    mass: { type: 'slider', label: 'Mass m', unit: 'kg', value: 1, range: [0.1, 10], decimals: 1 },
  },

  build(lab) {
    const { length, gravity, mass } = lab.settings;
    const amplitude = lab.settings.angle * DEGREE;
    const natural = Math.sqrt(gravity / length);
    const smallPeriod = (2 * Math.PI) / natural;
    const exactPeriod = (4 * quarterPeriod(Math.cos(amplitude / 2))) / natural;
    const substeps = substepsFor(natural, lab.dt);
    const exactAt = (time: number): Swing => exactSwing(amplitude, natural, time);
    const smallAt = (time: number): number => amplitude * Math.cos(natural * time);
    const motionOf = ({ angle, rate }: Swing): Motion => ({
      position: scale(outwards(angle), length),
      velocity: scale(onwards(angle), length * rate),
    });

    const swing = lab.remember<Swing>({ angle: amplitude, rate: 0 });
    const period = lab.remember<number | undefined>(undefined);
    const [start, size] = [motionOf(swing.value), 0.13 * length];
    const bob = lab.particle({ ...start, mass }, { model: 'sphere', size, trail: 'bob' });
    const ghost = lab.particle(start, { model: 'ghostSphere', size: 1.35 * size });
    const textbook = lab.particle(start, {
      model: 'sphere',
      size: 0.8 * size,
      color: COLORS.offset,
      offset: [0, 0, -size],
    });
    lab.prop(() => ZERO, { model: 'cylinder', size: 0.4 * size, color: COLORS.guide });

    const angularAcceleration = (): number => -(natural ** 2) * Math.sin(swing.value.angle);
    function acceleration(): Vec3 {
      const { angle, rate } = swing.value;
      return scale(
        add(scale(onwards(angle), angularAcceleration()), scale(outwards(angle), -(rate ** 2))),
        length,
      );
    }
    const energy = (): Energy => ({
      kinetic: kineticEnergy(mass, bob),
      potential: mass * gravity * (length + bob.position[1]),
    });
    const findings = (measured: number): Findings => ({
      columns: ['Measured', 'Exact', 'Small-angle'],
      rows: [{ label: 'Period', unit: 's', values: [measured, exactPeriod, smallPeriod] }],
    });
    const account = `The exact period is ${figure(exactPeriod, 3)} s, and the small-angle period ${figure(smallPeriod, 3)} s.`;

    const top = Math.max(0, -Math.cos(amplitude)) + 0.15;
    return {
      staging: {
        centre: [0, (length * (top - 1.2)) / 2, 0],
        span: [2.4 * length, (top + 1.2) * length],
        plane: 'upright',
      },
      question: {
        text: 'How long will the bob take to swing there and back?',
        unit: 's',
        decimals: 3,
      },
      answer() {
        const longer = figure(
          100 * (exactPeriod / smallPeriod - 1),
          amplitude < 20 * DEGREE ? 3 : 1,
        );
        const why = `2π·√(L/g) gives ${figure(smallPeriod, 3)} s. But the pull back grows as sin θ, which is less than θ, so from this angle a swing takes ${longer}% longer.`;
        return period.value === undefined ? undefined : { value: exactPeriod, why };
      },
      subject: () => bob,
      step() {
        const dt = lab.dt / substeps;
        for (let i = 0; i < substeps; i++) {
          const before = swing.value.rate;
          const { rate } = (swing.value = stepped(swing.value, natural, dt));
          const isBack = before > 0 && rate <= 0;
          if (isBack) period.value ??= lab.time + (i + before / (before - rate)) * dt;
        }
        bob.next = motionOf(swing.value);
        ghost.next = motionOf(exactAt(lab.time + lab.dt));
        textbook.next.position = scale(outwards(smallAt(lab.time + lab.dt)), length);
      },
      readout: () => ({
        rule: [
          [
            'α = −(g/L)·sin θ',
            `−${figure(natural ** 2)} × sin ${figure(swing.value.angle / DEGREE, 1)}° = ${figure(angularAcceleration())} rad/s²`,
          ],
          ['ω changes by α, and θ by ω', `ω = ${figure(swing.value.rate, 3)} rad/s`],
        ],
        marks: [
          { type: 'dashes', from: ZERO, to: [0, -1.15 * length, 0], color: COLORS.guide },
          { type: 'dashes', from: ZERO, to: textbook.slot, color: COLORS.offset },
          { type: 'line', from: ZERO, to: bob.slot, color: COLORS.exact },
          arrow('velocity', bob.slot, bob.velocity, 0.25 / (natural * Math.sin(amplitude / 2))),
          arrow(
            'acceleration',
            bob.slot,
            acceleration(),
            (0.2 * length) / (gravity * Math.sin(amplitude / 2)),
          ),
        ],
        ...(period.value !== undefined && {
          findings: findings(period.value),
          notes: [{ text: account }],
        }),
      }),
      data: [motionData('', () => bob, acceleration), energyData('', energy)],
      plots: [
        plot(
          'Angle',
          '°',
          { label: 'bob', color: COLORS.body, read: () => swing.value.angle / DEGREE },
          exactCurve(() => exactAt(lab.time).angle / DEGREE),
          {
            label: 'small-angle',
            color: COLORS.offset,
            dashed: true,
            read: () => smallAt(lab.time) / DEGREE,
          },
        ),
        speedPlot(() => bob.velocity),
        energyPlot(energy),
      ],
    };
  },
});
