import { figure } from '../../../../core/text/numbers';
import {
  add,
  clamp,
  type Quat,
  rotationAbout,
  scale,
  type Vec3,
} from '../../../../core/math/vectors';
import type { Mark } from '../../../../core/contracts/instruments';
import type { Energy } from '../../../simulation/energy';
import { COLORS, energyPlot, exactCurve, plot } from '../../../simulation/readings';
import { energyData, motionData } from '../data';
import { defineLesson } from '../lesson';

const G = 9.81;
/** In m: half of the body's height, how far down the slope the line is, and the weight's arrow. */
const RADIUS = 0.4;
const LINE = 5;
const WEIGHT_ARROW = 2.2;
/** In s. */
const ASKED = 1;
/** So that a slope at the very limit of friction holds. */
const ROUNDING = 1e-12;

/** `turning` is m·r²/I: how readily friction makes it turn. A block is taken not to tip. */
const SHAPES = {
  block: { turning: 0, model: 'cube' },
  ball: { turning: 5 / 2, model: 'sphere' },
  cylinder: { turning: 2, model: 'cylinder' },
  hoop: { turning: 1, model: 'hoop' },
} as const;

/** The textbook's three cases, each with its acceleration along the slope. */
function exactMotion(
  slope: number,
  friction: number,
  turning: number,
): { does: string; acceleration: number; why: string } {
  const [sin, cos] = [Math.sin(slope), Math.cos(slope)];
  const needed = sin / cos / (1 + turning);
  const against = `takes a μ of ${figure(needed, 3)}, and there is ${figure(friction, 3)}`;
  if (needed > friction + ROUNDING) {
    const [does, grip] = turning > 0 ? ['slips', 'Rolling'] : ['slides', 'Sticking'];
    return {
      does,
      acceleration: G * (sin - friction * cos),
      why: `${grip} ${against}. So a = g·(sin θ − μ·cos θ)`,
    };
  }
  if (turning === 0 || slope === 0)
    return { does: 'stays at rest', acceleration: 0, why: `Sticking ${against}. So a` };
  const why = `Rolling ${against}. Some of the energy goes into turning, so a = g·sin θ ÷ ${figure(1 + 1 / turning, 1)}`;
  return { does: 'rolls', acceleration: (G * sin) / (1 + 1 / turning), why };
}

export const incline = defineLesson({
  title: 'Incline',
  summary: 'Sticking, sliding and rolling on a slope',
  text:
    'Three forces act: the weight W, the slope’s normal force N, and friction f. Friction is as large ' +
    'as it must be to stop the contact from slipping, but never more than μ·N.',
  challenge: 'Find the angle at which the block starts to slide. Then race a ball against a hoop.',
  startButton: 'Let go',
  controls: {
    shape: {
      type: 'choice',
      label: 'Shape',
      value: 'block',
      options: { block: 'Block', ball: 'Ball', cylinder: 'Cylinder', hoop: 'Hoop' },
    },
    angle: { type: 'slider', label: 'Slope θ', unit: '°', value: 30, range: [0, 85], decimals: 1 },
    friction: {
      type: 'slider',
      label: 'Coefficient of friction μ',
      unit: '',
      value: 0.3,
      range: [0, 2],
      decimals: 2,
    },
    mass: { type: 'slider', label: 'Mass m', unit: 'kg', value: 2, range: [0.1, 10], decimals: 1 },
  },

  build(lab) {
    const { dt } = lab;
    const { shape, angle, friction, mass } = lab.settings;
    const { turning, model } = SHAPES[shape as keyof typeof SHAPES];
    const slope = (angle * Math.PI) / 180;
    const [sin, cos] = [Math.sin(slope), Math.cos(slope)];
    const [down, out]: Vec3[] = [
      [cos, -sin, 0],
      [sin, cos, 0],
    ];
    const [weight, normal] = [mass * G, mass * G * cos];
    const exact = exactMotion(slope, friction, turning);
    const exactDistance = (time: number): number => (exact.acceleration * time ** 2) / 2;
    /** The centre starts at the origin. `height` is from the slope's surface. */
    const place = (distance: number, height = RADIUS): Vec3 =>
      add(scale(down, distance), scale(out, height - RADIUS));

    // Along the slope, in m and m/s. `rolled` and `rimSpeed` are the turning's, times the radius.
    const state = lab.remember({ distance: 0, speed: 0, rolled: 0, rimSpeed: 0 });
    const rotation = (): Quat => rotationAbout([0, 0, -1], slope + state.value.rolled / RADIUS);
    const size = 2 * RADIUS;
    const body = lab.particle({ mass }, { model, size, rotation, trail: shape });
    const ghost = lab.particle(
      {},
      { model: turning > 0 ? 'ghostSphere' : 'ghostCube', size: 1.15 * size, rotation },
    );
    const spoke =
      turning > 0 &&
      lab.particle(
        {},
        {
          model: 'cube',
          size: [0.9 * size, 0.06, 0.02],
          offset: [0, 0, RADIUS],
          color: COLORS.exact,
          rotation,
        },
      );

    function frictionForce(): number {
      const { speed, rimSpeed } = state.value;
      const needed = (mass * ((speed - rimSpeed) / dt + G * sin)) / (1 + turning);
      const most = (friction + ROUNDING) * normal;
      return clamp(needed, -most, most);
    }
    function acceleration(): number {
      const net = G * sin - frictionForce() / mass;
      return Math.abs(net) < 1e3 * ROUNDING ? 0 : net;
    }
    function energy(): Energy {
      const { speed, rimSpeed } = state.value;
      const ofTurning = turning > 0 ? rimSpeed ** 2 / turning : 0;
      return {
        kinetic: (mass * (speed ** 2 + ofTurning)) / 2,
        potential: weight * (body.position[1] + LINE * sin),
      };
    }
    const force = (symbol: string, direction: Vec3, newtons: number, color: number): Mark => ({
      type: 'arrow',
      from: body.slot,
      vector: scale(direction, (WEIGHT_ARROW * newtons) / weight),
      color,
      label: `${symbol} ${figure(newtons)} N`,
    });

    return {
      staging: {
        centre: add(place(LINE / 2), [0, -0.2, 0]),
        span: [LINE * cos + 4, LINE * sin + 4.2],
        plane: 'upright',
        ground: { height: -RADIUS / cos, slope },
        keepsTrails: true,
      },
      question: {
        text: `How far along the slope will the ${shape} have moved after ${ASKED} s?`,
        unit: 'm',
        decimals: 2,
      },
      answer() {
        const why = `${exact.why} = ${figure(exact.acceleration)} m/s², and the distance is ½·a·t².`;
        return lab.hasReached(ASKED) ? { value: exactDistance(ASKED), why } : undefined;
      },
      subject: () => body,
      step() {
        const now = state.value;
        const speed = now.speed + acceleration() * dt;
        const rimSpeed = now.rimSpeed + ((turning * frictionForce()) / mass) * dt;
        const distance = now.distance + ((now.speed + speed) / 2) * dt;
        state.value = {
          distance,
          speed,
          rimSpeed,
          rolled: now.rolled + ((now.rimSpeed + rimSpeed) / 2) * dt,
        };
        body.next = { position: place(distance), velocity: scale(down, speed) };
        if (spoke) spoke.next = body.next;
        ghost.next.position = place(exactDistance(lab.time + dt));
      },
      readout: () => ({
        rule: [
          ['N = m·g·cos θ', `${figure(weight)} × ${figure(cos, 3)} = ${figure(normal)} N`],
          ['f ≤ μ·N', `${figure(frictionForce())} ≤ ${figure(friction * normal)} N`],
          [
            'a = g·sin θ − f / m',
            `${figure(G * sin)} − ${figure(frictionForce() / mass)} = ${figure(acceleration())} m/s²`,
          ],
        ],
        marks: [
          force('W', [0, -1, 0], weight, COLORS.force),
          force('N', out, normal, COLORS.velocity),
          force('f', scale(down, -1), frictionForce(), COLORS.acceleration),
          {
            type: 'dashes',
            from: place(LINE, 2 * RADIUS),
            to: place(LINE, -1),
            color: COLORS.guide,
            label: `${LINE} m line`,
          },
        ],
        follow: body.slot,
        isOver: state.value.distance >= LINE,
        ...(lab.hasReached(ASKED) && {
          notes: [
            {
              text: `The ${shape} ${exact.does}. Its exact acceleration is ${figure(exact.acceleration, 3)} m/s².`,
            },
          ],
          findings: {
            columns: ['Measured', 'Exact'],
            rows: [
              {
                label: 'Acceleration',
                unit: 'm/s²',
                values: [state.value.speed / lab.time, exact.acceleration],
              },
            ],
          },
        }),
      }),
      data: [
        motionData(
          '',
          () => body,
          () => scale(down, acceleration()),
        ),
        energyData('', energy),
      ],
      plots: [
        plot(
          'Distance',
          'm',
          { label: shape, color: COLORS.body, read: () => state.value.distance },
          exactCurve(() => exactDistance(lab.time)),
        ),
        plot(
          'Speed',
          'm/s',
          { label: 'centre', color: COLORS.velocity, read: () => state.value.speed },
          { label: 'turning ω·r', color: COLORS.offset, read: () => state.value.rimSpeed },
        ),
        energyPlot(energy),
      ],
    };
  },
});
