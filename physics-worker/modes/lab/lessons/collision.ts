import { figure } from '../../../../core/text/numbers';
import type { Mark } from '../../../../core/contracts/instruments';
import type { Control, Findings } from '../../../../core/contracts/lab';
import type { Gauge } from '../../../simulation/probe';
import { arrow, COLORS, exactCurve, plot } from '../../../simulation/readings';
import { energyData, motionData } from '../data';
import { defineLesson } from '../lesson';
import type { Motion } from '../particle';

/** In s: when the blocks meet, which is between two ticks, and when the window pauses. */
const MEETING = 1.505;
const END = 3;
/** In m, between blocks that will never meet. */
const GAP = 1;
const BLOCK_COLORS = [COLORS.body, COLORS.offset];

const massSlider = (label: string, value: number): Control & { type: 'slider' } => ({
  type: 'slider',
  label,
  value,
  unit: 'kg',
  range: [0.1, 10],
  decimals: 1,
});
const velocitySlider = (label: string, value: number): Control & { type: 'slider' } => ({
  type: 'slider',
  label,
  value,
  unit: 'm/s',
  range: [-5, 5],
  decimals: 1,
});
const along = (x: number, velocity: number): Motion => ({
  position: [x, 0, 0],
  velocity: [velocity, 0, 0],
});

export const collision = defineLesson({
  title: 'Collision',
  summary: 'Momentum is kept, and energy may not be',
  text:
    'Two blocks slide without friction. When they meet, each gets the same impulse J, in opposite ' +
    'directions. The restitution e is the share of their closing speed with which they part.',
  challenge: 'Make block 1 stop dead. Then find the settings that lose all of the energy.',
  controls: {
    mass1: massSlider('Mass m₁', 2),
    mass2: massSlider('Mass m₂', 1),
    velocity1: velocitySlider('Velocity v₁', 2),
    velocity2: velocitySlider('Velocity v₂', 0),
    restitution: {
      type: 'slider',
      label: 'Restitution e',
      unit: '',
      value: 0.8,
      range: [0, 1],
      decimals: 2,
    },
  },

  build(lab) {
    const { dt } = lab;
    const { mass1, mass2, velocity1, velocity2, restitution } = lab.settings;
    const [masses, before] = [
      [mass1, mass2],
      [velocity1, velocity2],
    ];
    const sizes = masses.map((mass) => 0.7 * Math.cbrt(mass));
    const reducedMass = (mass1 * mass2) / (mass1 + mass2);
    const meets = velocity1 > velocity2;
    const momentumOf = ([v1, v2]: readonly number[]): number => mass1 * v1 + mass2 * v2;
    const energyOf = ([v1, v2]: readonly number[]): number =>
      (mass1 * v1 ** 2 + mass2 * v2 ** 2) / 2;

    // Seen from their centre of mass, each block turns back with e times its speed.
    const centre = momentumOf(before) / (mass1 + mass2);
    const after = meets
      ? before.map((velocity) => centre - restitution * (velocity - centre))
      : before;
    function exact(i: number, time: number): Motion {
      const side = i === 0 ? -1 : 1;
      const velocity = time < MEETING ? before[i] : after[i];
      const x = meets ? velocity * (time - MEETING) : (side * GAP) / 2 + velocity * time;
      return along(x + (side * sizes[i]) / 2, velocity);
    }

    const blocks = masses.map((mass, i) =>
      lab.particle(
        { ...exact(i, 0), mass },
        { model: 'cube', size: sizes[i], color: BLOCK_COLORS[i], trail: `block ${i + 1}` },
      ),
    );
    const ghosts = sizes.map((size, i) =>
      lab.particle(exact(i, 0), { model: 'ghostCube', size: size + 0.1 }),
    );
    const impulse = lab.remember<number | undefined>(undefined);
    const velocities = (): number[] => blocks.map(({ velocity }) => velocity[0]);
    const isSettled = (): boolean =>
      meets ? impulse.value !== undefined : lab.hasReached(MEETING);

    /** The impulse comes at the very instant within the tick at which the gap closes. */
    function step(): void {
      const [[x1, x2], [v1, v2]] = [blocks.map(({ position }) => position[0]), velocities()];
      const untilContact = (x2 - x1 - (sizes[0] + sizes[1]) / 2) / (v1 - v2);
      const hits = meets && impulse.value === undefined && untilContact < dt;
      if (hits) impulse.value = (1 + restitution) * reducedMass * (v1 - v2);
      blocks.forEach((block, i) => {
        const [[x], [velocity]] = [block.position, block.velocity];
        const change = hits ? ((i === 0 ? -1 : 1) * (impulse.value ?? 0)) / block.mass : 0;
        block.next = along(
          x + velocity * dt + (hits ? change * (dt - untilContact) : 0),
          velocity + change,
        );
        ghosts[i].next = exact(i, lab.time + dt);
      });
    }

    function findings(): Findings {
      const states = isSettled() ? [before, velocities(), after] : [before];
      return {
        columns: ['Before', 'After', 'Exact'],
        rows: [
          { label: 'v₁', unit: 'm/s', values: states.map(([v1]) => v1) },
          { label: 'v₂', unit: 'm/s', values: states.map(([, v2]) => v2) },
          { label: 'Momentum', unit: 'kg·m/s', values: states.map(momentumOf) },
          { label: 'Energy', unit: 'J', values: states.map(energyOf) },
        ],
      };
    }

    function account(): string {
      if (!meets) return 'Block 1 is not catching up with block 2, so they never meet.';
      const change = (of: typeof energyOf): string =>
        `${figure(of(before))} before and ${figure(of(velocities()))}`;
      return `The momentum was ${change(momentumOf)} kg·m/s after. The energy was ${change(energyOf)} J after.`;
    }

    const ofEach = (read: (velocity: number, mass: number) => number): Gauge[] =>
      blocks.map((block, i) => ({
        label: `block ${i + 1}`,
        color: BLOCK_COLORS[i],
        read: () => read(block.velocity[0], block.mass),
      }));
    const total = (of: typeof energyOf): Gauge => ({
      label: 'total',
      color: COLORS.exact,
      read: () => of(velocities()),
    });
    const places = [0, MEETING, END].flatMap((time) =>
      [0, 1].map((i) => exact(i, time).position[0]),
    );
    const [left, right] = [Math.min(...places), Math.max(...places)];

    return {
      staging: { centre: [(left + right) / 2, 0, 0], span: [right - left + 4, 3], plane: 'level' },
      question: {
        text: 'What will the velocity of block 2 be afterwards?',
        unit: 'm/s',
        decimals: 2,
      },
      answer() {
        const why = `Momentum is kept, so the centre of mass goes on at ${figure(centre)} m/s. Seen from there, each block turns back with e times its speed.`;
        return isSettled() ? { value: after[1], why: meets ? why : account() } : undefined;
      },
      subject: () => blocks[0],
      step,
      readout: () => ({
        rule: [
          [
            'J = (1 + e)·(v₁ − v₂)·m₁m₂ / (m₁ + m₂)',
            impulse.value === undefined ? 'when they touch' : `${figure(impulse.value, 3)} N·s`,
          ],
          ['v₁′ = v₁ − J / m₁', `v₁ = ${figure(velocities()[0], 3)} m/s`],
          ['v₂′ = v₂ + J / m₂', `v₂ = ${figure(velocities()[1], 3)} m/s`],
        ],
        marks: blocks.map(({ slot, velocity }, i): Mark => ({
          ...arrow('velocity', slot, velocity, 0.5),
          label: `v${'₁₂'[i]} ${figure(velocity[0])} m/s`,
        })),
        notes: isSettled() ? [{ text: account() }] : [],
        findings: findings(),
        isOver: lab.hasReached(END),
      }),
      data: [
        ...blocks.map((block, i) =>
          motionData(
            `block ${i + 1}`,
            () => block,
            lab.accelerometer(() => block.velocity),
          ),
        ),
        energyData('', () => ({ kinetic: energyOf(velocities()), potential: 0 })),
      ],
      plots: [
        plot(
          'Velocity',
          'm/s',
          ...ofEach((velocity) => velocity),
          ...ghosts.map((ghost, i) => exactCurve(() => ghost.velocity[0], `exact ${i + 1}`)),
        ),
        plot(
          'Momentum',
          'kg·m/s',
          ...ofEach((velocity, mass) => mass * velocity),
          total(momentumOf),
        ),
        plot(
          'Energy',
          'J',
          ...ofEach((velocity, mass) => (mass * velocity ** 2) / 2),
          total(energyOf),
        ),
      ],
    };
  },
});
