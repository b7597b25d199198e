import { add, length, scale, subtract, type Vec3, ZERO } from '../../../../core/math/vectors';
import { figure } from '../../../../core/text/numbers';
import type { Mark } from '../../../../core/contracts/instruments';
import type { Control } from '../../../../core/contracts/lab';
import { arrow, COLORS, plot, speedPlot } from '../../../simulation/readings';
import { particleData } from '../data';
import { defineLesson } from '../lesson';
import { triple } from '../working';

const NAMES = ['a', 'b', 'c', 'd', 'e', 'f'] as const;
/** The waypoint that the question is about, counted from 1. */
const ASKED = 3;
/** Smooth steering makes up most of a turn in this many s, and passes a waypoint within this many m. */
const TURN_SECONDS = 0.35;
const NEAR_ENOUGH = 1;
/** In m. Without it, rounding could leave a last step of no length. */
const ROUNDING = 1e-9;

function waypoint(label: string, x: number, z: number): Control & { type: 'point' } {
  return { type: 'point', label, value: [x, 1, z], live: true };
}

export const pursuit = defineLesson({
  title: 'Pursuit',
  summary: 'Head for a target by subtracting vectors',
  text:
    'The way from here to there is “there minus here”. Scaled to the wanted speed, that difference ' +
    'is the velocity. The last step to a waypoint is cut short, or the sphere would overshoot and jitter.',
  challenge: 'Drag the waypoint that the sphere is heading for. Then turn on smooth steering.',
  controls: {
    speed: {
      type: 'slider',
      label: 'Speed',
      unit: 'm/s',
      value: 6,
      range: [1, 20],
      decimals: 1,
      live: true,
    },
    smooth: { type: 'switch', label: 'Smooth steering', value: false, live: true },
    a: waypoint('1', 0, 0),
    b: waypoint('2', 10, 0),
    c: waypoint('3', 5, -10),
    d: waypoint('4', -10, -10),
    e: waypoint('5', -10, 5),
    f: waypoint('6', 0, 10),
  },

  build(lab) {
    const { dt } = lab;
    const heading = lab.remember(1);
    const travelled = lab.remember(0);
    const target = (): Vec3 => lab.settings[NAMES[heading.value]];
    const velocityFrom = (position: Vec3): Vec3 => {
      const way = subtract(target(), position);
      return length(way) > 0 ? scale(way, lab.settings.speed / length(way)) : ZERO;
    };
    const start = { position: lab.settings.a, velocity: velocityFrom(lab.settings.a) };
    const sphere = lab.particle(start, { model: 'sphere', size: 1.2, trail: 'sphere' });
    for (const name of NAMES)
      lab.prop(() => lab.settings[name], { model: 'cube', size: 0.7, color: COLORS.guide });
    const way = (): Vec3 => subtract(target(), sphere.position);
    const headOn = (): void => void (heading.value = (heading.value + 1) % NAMES.length);

    function goStraight(): void {
      const arrives = length(way()) <= lab.settings.speed * dt + ROUNDING;
      const position = arrives
        ? target()
        : add(sphere.position, scale(velocityFrom(sphere.position), dt));
      if (arrives) headOn();
      sphere.next = { position, velocity: velocityFrom(position) };
    }

    function goSmoothly(): void {
      if (length(way()) < NEAR_ENOUGH) headOn();
      const turn = subtract(velocityFrom(sphere.position), sphere.velocity);
      const velocity = add(sphere.velocity, scale(turn, dt / TURN_SECONDS));
      sphere.next = { position: add(sphere.position, scale(velocity, dt)), velocity };
    }

    const fromOrigin = (vector: Vec3, label: string): Mark => ({
      type: 'arrow',
      from: ZERO,
      vector,
      color: COLORS.guide,
      label,
      labelsMiddle: true,
    });
    return {
      staging: { centre: [0, 1, 0], span: [24, 24], plane: 'level' },
      question: {
        text: `How long will the sphere take to reach waypoint ${ASKED}?`,
        unit: 's',
        decimals: 2,
      },
      answer() {
        if (heading.value < ASKED) return undefined;
        const [distance, value] = [travelled.value, lab.time];
        const why = `Time is distance over speed. It went ${figure(distance)} m, at ${figure(distance / value)} m/s on average.`;
        return { value, why };
      },
      subject: () => sphere,
      step() {
        if (lab.settings.smooth) goSmoothly();
        else goStraight();
        travelled.value += length(subtract(sphere.next.position, sphere.position));
      },
      readout: () => ({
        rule: [
          ['way = there − here', triple(way())],
          [
            lab.settings.smooth ? 'v turns towards speed·way / |way|' : 'v = speed·way / |way|',
            triple(sphere.velocity),
          ],
          ['here′ = here + v·dt', triple(add(sphere.position, scale(sphere.velocity, dt)), 2)],
        ],
        marks: [
          fromOrigin(sphere.position, 'here'),
          fromOrigin(target(), 'there'),
          {
            type: 'arrow',
            from: sphere.slot,
            vector: way(),
            color: COLORS.offset,
            label: `way ${figure(length(way()), 1)} m`,
            labelsMiddle: true,
          },
          arrow('velocity', sphere.slot, sphere.velocity, 0.5),
        ],
      }),
      data: particleData(
        sphere,
        lab.accelerometer(() => sphere.velocity),
      ),
      plots: [
        plot('Distance to go', 'm', {
          label: '|way|',
          color: COLORS.offset,
          read: () => length(way()),
        }),
        speedPlot(() => sphere.velocity),
      ],
    };
  },
});
