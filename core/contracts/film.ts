// What a film is to be, in the window and on the command line alike.
export const FILM_FORMATS = ['mp4', 'webm', 'png'] as const;
export type FilmFormat = (typeof FILM_FORMATS)[number];

export const FILM_RANGES = {
  /** In pixels. */
  side: [16, 4096],
  fps: [1, 240],
  /** Of the film. */
  seconds: [0, 3600],
  speed: [0.01, 10],
  blurSamples: [1, 64],
} as const;
/** 4K, either way up: the most that H.264 encoders take. */
const MAX_PIXELS = 4096 * 2304;
export const USUAL_BLUR_SAMPLES = 8;
/** The share of a frame's time for which the shutter is open: 180°. */
const SHUTTER = 0.5;

export interface FilmOrder {
  /** `png` is a numbered sequence, or one picture if there is one frame. */
  format: FilmFormat;
  width: number;
  height: number;
  frames: number;
  fps: number;
  /** The time of the first frame in the take, in s. */
  from: number;
  /** Simulated seconds for each of the film's. */
  speed: number;
  /** How many pictures are averaged for each frame. 1 is no motion blur. */
  blurSamples: number;
  hasSound: boolean;
  hasOverlays: boolean;
  isTransparent: boolean;
}

/** Why it cannot be made, if it cannot. */
export function faultOfFilm(order: FilmOrder): string | undefined {
  const { format, width, height, frames, fps, isTransparent } = order;
  if (width * height > MAX_PIXELS) return 'A film can have at most 4096 × 2304 pixels.';
  if (format === 'mp4' && (width % 2 || height % 2))
    return 'An MP4 needs an even width and height.';
  if (isTransparent && format !== 'png') return 'Only PNG has a transparent background.';
  if (frames < 1) return 'That is too short for one frame.';
  if (frames > Math.ceil(fps * FILM_RANGES.seconds[1])) return 'A film can last an hour at most.';
  return undefined;
}

/** In s of the take, in order: when a frame's pictures are taken. The shutter is centred on its time. */
export function exposureTimes(
  { from, fps, speed, blurSamples }: FilmOrder,
  frame: number,
): number[] {
  return Array.from({ length: blurSamples }, (_, sample) => {
    const offset = SHUTTER * ((sample + 0.5) / blurSamples - 0.5);
    return from + (Math.max(0, frame + offset) * speed) / fps;
  });
}

/** In ticks: a time that is meant to be at one may come out this much after it. */
const ROUNDING = 1e-6;

/** The tick that shows a time, and how far that is from the tick before (0) to this one (1). */
export function tickAtTime(t: number, timestep: number): { tick: number; blend: number } {
  const ticks = t / timestep;
  const tick = Math.max(0, Math.ceil(ticks - ROUNDING));
  return { tick, blend: Math.min(1, ticks - tick + 1) };
}
