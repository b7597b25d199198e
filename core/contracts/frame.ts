// The shared frame: a triple buffer in a SharedArrayBuffer.
//
// The writer owns one frame and the reader another; the third is the last one handed over. Each side
// takes it with a single atomic exchange, so neither ever waits or touches the frame of the other.
import { clamp } from '../math/vectors';
import { MAX_BODIES } from '../physics/defs';
import { POSE_FLOATS } from '../physics/records';
import { LOOK_FLOATS } from './render-instances';

export { POSE_FLOATS };

const HEADER_FIELDS = [
  /** Counts up with every frame that is published. */
  'serial',
  /** Which session the frame is from. 0 until there has been one. */
  'session',
  'tick',
  /** How many records of the arrays are in use. */
  'slots',
  /** Bodies that are drawn, and how many dynamic ones are awake. */
  'bodies',
  'awake',
  /** Changes whenever `current` or `previous` does. */
  'posesVersion',
  /** Changes whenever `looks` does. */
  'looksVersion',
  /** When to show `previous`, in ms since 1970, and how many ms later `current`. 0 ms is at once. */
  'startsAt',
  'lastsMs',
  /** What a tick costs, smoothed. */
  'tickMs',
  /** The share of the wanted speed that physics achieves. */
  'pace',
] as const;

export type FrameHeader = Record<(typeof HEADER_FIELDS)[number], number>;

export interface FrameArrays {
  /** Pose records by slot, after this tick and after the one before. */
  readonly current: Float32Array;
  readonly previous: Float32Array;
  readonly looks: Float32Array;
}

export interface Frame extends FrameArrays {
  readonly header: FrameHeader;
}

interface SharedFrame extends FrameArrays {
  readonly header: Float64Array;
}

/** The control word holds the index of the frame that was handed over, and whether it is new. */
const FRESH = 4;
const CONTROL_BYTES = 8;
const HEADER_BYTES = 8 * HEADER_FIELDS.length;
const SLOT_BYTES = 4 * (2 * POSE_FLOATS + LOOK_FLOATS);

/** The slots that the window has room for. */
export const WINDOW_SLOTS = MAX_BODIES;

export function createFrameBuffer(slots: number): SharedArrayBuffer {
  const evenSlots = slots + (slots % 2); // Keeps each header aligned to 8 bytes.
  const buffer = new SharedArrayBuffer(CONTROL_BYTES + 3 * (HEADER_BYTES + evenSlots * SLOT_BYTES));
  new Int32Array(buffer, 0, 1)[0] = 1; // The writer starts with frame 0, the reader with frame 2.
  return buffer;
}

function framesIn(buffer: SharedArrayBuffer): SharedFrame[] {
  const frameBytes = (buffer.byteLength - CONTROL_BYTES) / 3;
  const slots = (frameBytes - HEADER_BYTES) / SLOT_BYTES;
  const poses = slots * POSE_FLOATS;
  return [0, 1, 2].map((index) => {
    const start = CONTROL_BYTES + index * frameBytes;
    const floats = new Float32Array(buffer, start + HEADER_BYTES, (slots * SLOT_BYTES) / 4);
    return {
      header: new Float64Array(buffer, start, HEADER_FIELDS.length),
      current: floats.subarray(0, poses),
      previous: floats.subarray(poses, 2 * poses),
      looks: floats.subarray(2 * poses),
    };
  });
}

export class FrameWriter {
  readonly #control: Int32Array;
  readonly #frames: SharedFrame[];
  #own = 0;
  #published = 1;
  #serial = 0;

  constructor(buffer: SharedArrayBuffer) {
    this.#control = new Int32Array(buffer, 0, 1);
    this.#frames = framesIn(buffer);
  }

  /** The frame to fill. Nobody else sees it, and it still holds an older frame's data. */
  get next(): FrameArrays {
    return this.#frames[this.#own];
  }

  /** The frame that was published last. The reader may have it, so it is only to be read. */
  get last(): FrameArrays {
    return this.#frames[this.#published];
  }

  /** Makes `next` visible, whole. */
  publish(fields: Omit<FrameHeader, 'serial'>): void {
    const header: FrameHeader = { ...fields, serial: ++this.#serial };
    HEADER_FIELDS.forEach((field, i) => (this.#frames[this.#own].header[i] = header[field]));
    this.#published = this.#own;
    this.#own = Atomics.exchange(this.#control, 0, this.#own | FRESH) & ~FRESH;
    Atomics.notify(this.#control, 0);
  }
}

export class FrameReader {
  readonly #control: Int32Array;
  readonly #frames: SharedFrame[];
  #own = 2;
  #frame: Frame;

  constructor(buffer: SharedArrayBuffer) {
    this.#control = new Int32Array(buffer, 0, 1);
    this.#frames = framesIn(buffer);
    this.#frame = this.#ownFrame();
  }

  /** The newest frame. It does not change until the next call. */
  read(): Frame {
    if (Atomics.load(this.#control, 0) & FRESH) {
      this.#own = Atomics.exchange(this.#control, 0, this.#own) & ~FRESH;
      this.#frame = this.#ownFrame();
    }
    return this.#frame;
  }

  /** Resolves when a frame is next published. */
  async published(): Promise<void> {
    await Atomics.waitAsync(this.#control, 0, Atomics.load(this.#control, 0)).value;
  }

  #ownFrame(): Frame {
    const { header, ...arrays } = this.#frames[this.#own];
    const fields = HEADER_FIELDS.map((field, i) => [field, header[i]]);
    return { ...arrays, header: Object.fromEntries(fields) as FrameHeader };
  }
}

/** Ticks come a little early or late. Running on along the same line hides that; stopping would not. */
const OVERRUN = 0.25;

/** How far from `previous` (0) to `current` (1) to draw at a time in ms since 1970. */
export function blendAt({ startsAt, lastsMs }: FrameHeader, now: number): number {
  if (lastsMs === 0) return 1;
  return clamp((now - startsAt) / lastsMs, -OVERRUN, 1 + OVERRUN);
}
