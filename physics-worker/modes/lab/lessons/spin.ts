import { figure } from '../../../../core/text/numbers';
import {
  add,
  combineRotations,
  cross,
  dot,
  invertRotation,
  length,
  multiply,
  rotate,
  rotationFromZ,
  scale,
  type Vec3,
  vec3At,
  ZERO,
} from '../../../../core/math/vectors';
import type { Findings } from '../../../../core/contracts/lab';
import { axisCurves, COLORS, exactCurve, plot } from '../../../simulation/readings';
import { energyData, motionData } from '../data';
import { exactSpin, spinRate, turnFreely, type Turning } from '../free-rotation';
import { substepsFor } from '../integrators';
import { defineLesson } from '../lesson';
import type { Motion } from '../particle';
import { triple } from '../working';

/** In m and kg. The box's own x is its long axis, y its middle one and z its short one. */
const SIDES: Vec3 = [3, 2, 0.5];
const MASS = 12;
const INERTIA = vec3At(
  SIDES.map((side) => (MASS * (dot(SIDES, SIDES) - side ** 2)) / 12),
  0,
);
const AXES = ['long', 'middle', 'short'];

const onAxis = (axis: number, size: number): Vec3 => vec3At(ZERO.with(axis, size), 0);

export const spin = defineLesson({
  title: 'Spin',
  summary: 'Angular momentum, and the flip about the middle axis',
  text:
    'Nothing acts on this box, so its angular momentum L never changes. Its spin ω can. About the long ' +
    'or the short axis a wobble stays small, but about the middle one it grows.',
  challenge: 'Try each axis. Then make the wobble ten times smaller: how much later is the flip?',
  controls: {
    axis: {
      type: 'choice',
      label: 'Axis',
      value: 'middle',
      options: { long: 'Long axis', middle: 'Middle axis', short: 'Short axis' },
    },
    rate: {
      type: 'slider',
      label: 'Rate of spin',
      unit: 'rad/s',
      value: 4,
      range: [1, 15],
      decimals: 1,
    },
    wobble: {
      type: 'slider',
      label: 'Wobble',
      unit: '%',
      value: 2,
      range: [0.1, 20],
      decimals: 1,
      curve: 2,
    },
  },

  build(lab) {
    const { rate, wobble } = lab.settings;
    const axis = AXES.indexOf(lab.settings.axis);
    const flips = axis === 1;
    const start = add(onAxis(axis, rate), onAxis(axis === 2 ? 0 : 2, (rate * wobble) / 100));
    const exact = exactSpin(INERTIA, start);
    const substeps = substepsFor(rate, lab.dt);
    const momentumAtStart = multiply(INERTIA, start);
    /** Between the marked axis and L, in degrees. */
    const leanOf = (own: Vec3): number =>
      (Math.acos((INERTIA[axis] * own[axis]) / length(multiply(INERTIA, own))) * 180) / Math.PI;
    const furthest = Math.max(
      ...[0, 1, 2].map((quarters) => leanOf(exact.at(quarters * exact.quarter))),
    );

    // Turned so that L points straight up.
    const upright = combineRotations(
      rotationFromZ([0, 1, 0]),
      invertRotation(rotationFromZ(momentumAtStart)),
    );
    const state = lab.remember<Turning>({ rotation: upright, spin: start });
    const flippedAt = lab.remember<number | undefined>(undefined);
    const inWorld = (own: Vec3): Vec3 => rotate(own, state.value.rotation);
    const momentum = (): Vec3 => inWorld(multiply(INERTIA, state.value.spin));
    const energyOf = (own: Vec3): number => dot(own, multiply(INERTIA, own)) / 2;

    const arm = onAxis(axis, SIDES[axis] / 2 + 0.1);
    const markMotion = (): Motion => ({
      position: inWorld(arm),
      velocity: inWorld(cross(state.value.spin, arm)),
    });
    function markAcceleration(): Vec3 {
      const own = state.value.spin;
      return inWorld(add(cross(spinRate(INERTIA, own), arm), cross(own, cross(own, arm))));
    }
    lab.particle({}, { model: 'cube', size: SIDES, rotation: () => state.value.rotation });
    const mark = lab.particle(markMotion(), {
      model: 'sphere',
      size: 0.35,
      color: COLORS.force,
      trail: 'mark',
    });

    function findings(): Findings {
      const flip = flippedAt.value === undefined ? [] : [flippedAt.value, exact.quarter];
      return {
        columns: ['Measured', 'Exact'],
        rows: [
          { label: '|L|', unit: 'kg·m²/s', values: [length(momentum()), length(momentumAtStart)] },
          { label: 'Energy', unit: 'J', values: [energyOf(state.value.spin), energyOf(start)] },
          ...(flip.length > 0 ? [{ label: 'First flip', unit: 's', values: flip }] : []),
        ],
      };
    }

    return {
      staging: { centre: [0, 0.35, 0], span: [4.6, 4.8], plane: 'free' },
      question: {
        text: 'The red mark starts on top. By how many degrees will it lean from L, at most?',
        unit: '°',
        decimals: 1,
      },
      answer() {
        const why = flips
          ? 'The middle axis has neither the least nor the greatest inertia. So the box can turn right over while keeping both its energy and L.'
          : `For its L, a spin about this axis has the ${axis === 0 ? 'most' : 'least'} energy that the box can have. Both are kept, so it cannot stray far.`;
        return lab.hasReached(2 * exact.quarter) ? { value: furthest, why } : undefined;
      },
      subject: () => mark,
      step() {
        const dt = lab.dt / substeps;
        for (let i = 0; i < substeps; i++) {
          const before = state.value.spin[axis];
          state.value = turnFreely(INERTIA, state.value, dt);
          const after = state.value.spin[axis];
          if (after <= 0) flippedAt.value ??= lab.time + (i + before / (before - after)) * dt;
        }
        mark.next = markMotion();
      },
      readout: () => ({
        rule: [
          ['L = I·ω, in the world', `${triple(momentum(), 2)} kg·m²/s`],
          ['ω, about the box’s own axes', `${triple(state.value.spin, 2)} rad/s`],
          ['ω changes by (L × ω) / I', `${triple(spinRate(INERTIA, state.value.spin), 2)} rad/s²`],
        ],
        marks: [
          {
            type: 'arrow',
            from: ZERO,
            vector: scale(momentum(), 2.6 / length(momentumAtStart)),
            color: COLORS.acceleration,
            label: `L ${figure(length(momentum()), 1)} kg·m²/s`,
          },
          {
            type: 'arrow',
            from: ZERO,
            vector: scale(inWorld(state.value.spin), 1.9 / rate),
            color: COLORS.velocity,
            label: `ω ${figure(length(state.value.spin))} rad/s`,
          },
        ],
        findings: findings(),
        notes:
          flippedAt.value === undefined
            ? []
            : [
                {
                  text: `The box first flipped at ${figure(flippedAt.value)} s, with its angular momentum unchanged.`,
                },
              ],
      }),
      data: [
        motionData('mark', () => mark, markAcceleration),
        energyData('', () => ({ kinetic: energyOf(state.value.spin), potential: 0 })),
      ],
      plots: [
        plot(
          'Lean',
          '°',
          { label: 'mark', color: COLORS.force, read: () => leanOf(state.value.spin) },
          exactCurve(() => leanOf(exact.at(lab.time))),
        ),
        plot(
          'Spin',
          'rad/s',
          ...axisCurves(() => state.value.spin, ['x', 'y', 'z']).map((curve, i) => ({
            ...curve,
            label: AXES[i],
          })),
        ),
        plot('Angular momentum', 'kg·m²/s', ...axisCurves(momentum, ['x', 'y', 'z'])),
      ],
    };
  },
});
