import { Group, MathUtils, PointLight, type Vector3 } from 'three';
import type { Bonus } from '../../../../core/contracts/breakout/bonuses';
import { HALF_WIDTH } from '../../../../core/contracts/breakout/court';
import { PLAIN_COLORS } from '../../../../core/formats/levels/brick-grid';
import { radialFace } from './faces';
import { Particles } from './particles';

const TRAIL_SECONDS = 0.3;
/** A ball that moves further than this many m between two drawings was put there. */
const LEAP = 9;
/** In s. Sparks that all began at one point would look like another ball. */
const HEAD_START = 0.06;
/** In s, within which the last firework goes up. */
const FIREWORK_SECONDS = 2.4;

/** The effects that tint a ball also shape its trail: `spacing` and `size` are in the ball's diameters. */
export const TRAILS: Partial<Record<Bonus, Trail>> = {
  energy: { shape: 'rings', spacing: 1, size: 2 },
  explosive: { shape: 'glows', spacing: 0.4, size: 2.6, scatter: 1.4 },
  weak: { shape: 'glows', spacing: 1.2, size: 1.2 },
};
const PLAIN_TRAIL: Trail = { shape: 'glows', spacing: 0.25, size: 2.2 };

interface Trail {
  shape: 'glows' | 'rings';
  spacing: number;
  size: number;
  /** In m, across which its dots are strewn. */
  scatter?: number;
}

interface BallLook {
  diameter: number;
  color: number;
  effect: Bonus | undefined;
}

interface Place {
  x: number;
  y: number;
}

/** Flashes, sparks, shock waves, trails and fireworks. Sizes are in m. */
export class LightShow extends Group {
  /** With Reduce motion nothing flies or spreads, and flashes are soft. */
  isCalm = false;
  /** It lights the bricks around the latest flash. */
  readonly lamp = new PointLight(0xffffff, 0, 16, 1.2);
  readonly #glows = new Particles(
    radialFace([
      [0, '#fff'],
      [0.3, '#666'],
      [0.6, '#1c1c1c'],
      [1, '#000'],
    ]),
    1600,
  );
  readonly #rings = new Particles(
    radialFace([
      [0.55, '#000'],
      [0.88, '#444'],
      [0.95, '#fff'],
      [1, '#000'],
    ]),
    160,
  );
  readonly #trailEnds = new Map<number, Place>();

  constructor() {
    super();
    this.add(this.#glows, this.#rings, this.lamp);
  }

  flash({ x, y }: Place, color: number, size: number, seconds: number): void {
    const brightness = this.isCalm ? 0.4 : 1.6;
    this.#glows.emit({ x, y, color, sizes: [size / 2, size], seconds, brightness });
    if (this.isCalm || 4 * size < this.lamp.intensity) return;
    this.lamp.position.set(x, y, 2.5);
    this.lamp.color.setHex(color);
    this.lamp.intensity = 4 * size;
  }

  ring({ x, y }: Place, color: number, size: number, delay = 0): void {
    const seconds = 0.2 + size / 50;
    if (!this.isCalm)
      this.#rings.emit({ x, y, color, sizes: [size / 6, size], seconds, age: -delay });
  }

  /** `speed` is that of the fastest, in m/s. */
  sparks({ x, y }: Place, color: number, count: number, speed: number, delay = 0): void {
    for (let i = 0; i < (this.isCalm ? 0 : count); i++) {
      const [angle, share] = [
        MathUtils.randFloat(0, 2 * Math.PI),
        Math.sqrt(MathUtils.randFloat(0.05, 1)),
      ];
      const velocity: [number, number] = [
        speed * share * Math.cos(angle),
        speed * share * Math.sin(angle),
      ];
      this.#glows.emit({
        x: x + HEAD_START * velocity[0],
        y: y + HEAD_START * velocity[1],
        color: i % 4 === 0 ? 0xffffff : color,
        sizes: [0.36, 0.22],
        seconds: MathUtils.randFloat(0.6, 1.1) * (0.25 + count / 60),
        brightness: count > 30 ? 7 : 3,
        velocity,
        gravity: 12,
        age: -delay,
      });
    }
  }

  /** On both sides of a court, where no panel hides them. */
  fireworks(count: number, courtHeight: number): void {
    for (let i = 0; i < count; i++) {
      const place = {
        x: (i % 2 === 0 ? -1 : 1) * MathUtils.randFloat(0.6, 2.1) * HALF_WIDTH,
        y: MathUtils.randFloat(0.2, 0.85) * courtHeight,
      };
      const [color, delay] = [PLAIN_COLORS[i % 6], (i / count) * FIREWORK_SECONDS];
      this.sparks(place, color, 80, 22, delay);
      this.#glows.emit({
        ...place,
        color,
        sizes: [10, 18],
        seconds: 0.9,
        brightness: 0.7,
        age: -delay,
      });
    }
  }

  /** Lays dots from where this ball's trail ended to where it is, `elapsed` s later. */
  trail(slot: number, { x, y }: Vector3, ball: BallLook, elapsed: number): void {
    const { diameter, color, effect } = ball;
    const { shape, spacing, size, scatter = 0 } = (effect && TRAILS[effect]) ?? PLAIN_TRAIL;
    const end = this.#trailEnds.get(slot) ?? { x, y };
    const distance = Math.hypot(x - end.x, y - end.y);
    const dots = distance > LEAP ? 0 : Math.floor(distance / (spacing * diameter));
    for (let dot = 0; dot < (this.isCalm ? 0 : dots); dot++) {
      const back = dot / dots;
      (shape === 'rings' ? this.#rings : this.#glows).emit({
        x: x + back * (end.x - x) + MathUtils.randFloatSpread(scatter),
        y: y + back * (end.y - y) + MathUtils.randFloatSpread(scatter),
        color,
        sizes: [size * diameter, 0.7 * diameter],
        brightness: Math.min(1.2, 1.8 * spacing),
        seconds: TRAIL_SECONDS,
        age: back * elapsed,
      });
    }
    this.#trailEnds.set(slot, dots > 0 || distance > LEAP ? { x, y } : end);
  }

  removeAll(): void {
    this.#glows.removeAll();
    this.#rings.removeAll();
    this.lamp.intensity = 0;
  }

  update(elapsed: number): void {
    this.#glows.update(elapsed);
    this.#rings.update(elapsed);
    this.lamp.intensity = MathUtils.damp(this.lamp.intensity, 0, 9, elapsed);
  }
}
