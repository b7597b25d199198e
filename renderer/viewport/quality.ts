import type { QualityLevel } from '../../core/contracts/ipc/settings';

export interface Quality {
  level: QualityLevel;
  antialias: boolean;
  /** Image-based lighting, bevels, textured surfaces and bloom. */
  isDetailed: boolean;
  hasOcclusion: boolean;
  /** In texels a side; 0 for no shadows. */
  shadowSize: number;
  /** The most canvas pixels for each CSS pixel. */
  maxPixelRatio: number;
}

export const QUALITIES: Record<QualityLevel, Quality> = {
  low: {
    level: 'low',
    antialias: false,
    isDetailed: false,
    hasOcclusion: false,
    shadowSize: 0,
    maxPixelRatio: 1,
  },
  medium: {
    level: 'medium',
    antialias: false,
    isDetailed: true,
    hasOcclusion: false,
    shadowSize: 2048,
    maxPixelRatio: 1.5,
  },
  high: {
    level: 'high',
    antialias: true,
    isDetailed: true,
    hasOcclusion: true,
    shadowSize: 4096,
    maxPixelRatio: 2,
  },
};

/** What automatic quality goes through, from the cheapest. */
const STEPS: Quality[] = [
  { ...QUALITIES.low, maxPixelRatio: 0.7 },
  QUALITIES.low,
  QUALITIES.medium,
  QUALITIES.high,
];
/** Frames a second under which each step gives way. Blur is a last resort. */
const TOO_SLOW = [0, 10, 28, 40];
const SMOOTH = 55;
const SECONDS_TO_STEP_DOWN = 2;
const SECONDS_TO_STEP_UP = 4;

/** Finds the best quality that the machine draws smoothly. */
export class QualityGovernor {
  #step: number;
  #slowSeconds = 0;
  #smoothSeconds = 0;
  /** Each failure makes it wait four times as long before it tries better again. */
  #patience = 1;

  constructor(hasGpu: boolean) {
    this.#step = STEPS.indexOf(hasGpu ? QUALITIES.high : QUALITIES.low);
  }

  get quality(): Quality {
    return STEPS[this.#step];
  }

  /** Takes the frame rate of the last second. */
  observe(framesPerSecond: number): void {
    this.#slowSeconds = framesPerSecond < TOO_SLOW[this.#step] ? this.#slowSeconds + 1 : 0;
    const hasRoom = framesPerSecond >= Math.min(SMOOTH, 2 * (TOO_SLOW.at(this.#step + 1) ?? 0));
    this.#smoothSeconds = hasRoom ? this.#smoothSeconds + 1 : 0;

    if (this.#slowSeconds >= SECONDS_TO_STEP_DOWN) {
      this.#patience *= 4;
      this.#move(-1);
    } else if (
      this.#smoothSeconds >= SECONDS_TO_STEP_UP * this.#patience &&
      this.#step < STEPS.length - 1
    ) {
      this.#move(1);
    }
  }

  #move(steps: number): void {
    this.#step += steps;
    this.#slowSeconds = this.#smoothSeconds = 0;
  }
}
