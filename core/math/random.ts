import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { normalizeQuat, type Quat, type Vec3 } from './vectors';

/** Seeded random numbers. Rules have no other source of chance. */
export class Random {
  readonly #generator: ReturnType<typeof xoroshiro128plus>;

  constructor(seed: number) {
    this.#generator = xoroshiro128plus(seed);
    this.#generator.jump(); // The first numbers of neighbouring seeds are alike.
  }

  /** From 0 to below 1. */
  next(): number {
    return uniformFloat64(this.#generator);
  }

  between(min: number, max: number): number {
    return min + (max - min) * this.next();
  }

  pick<T>(choices: readonly T[]): T {
    return choices[Math.floor(this.next() * choices.length)];
  }

  /** Each part is within ±reach. */
  vector(reach: number): Vec3 {
    return [this.between(-reach, reach), this.between(-reach, reach), this.between(-reach, reach)];
  }

  rotation(): Quat {
    for (;;) {
      const candidate: Quat = [...this.vector(1), this.between(-1, 1)];
      // Only points inside the ball are evenly spread over all directions.
      const size = Math.hypot(...candidate);
      if (size > 0.01 && size <= 1) return normalizeQuat(candidate);
    }
  }
}
