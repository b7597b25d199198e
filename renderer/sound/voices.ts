/** One layer of a sound: a tone or a burst of noise that glides in pitch as it dies away. */
export interface Layer {
  wave: OscillatorType | 'noise';
  /** In Hz. For noise, the centre of its band. */
  from: number;
  to?: number;
  seconds: number;
  gain: number;
  delay?: number;
}

export type Sound = readonly Layer[];

/** In s. */
export const durationOf = (sound: Sound): number =>
  Math.max(...sound.map(({ seconds, delay = 0 }) => delay + seconds));

/** In Hz. */
const HIGHEST = 16_000;

/** As if its recording were played this many times as fast: higher and shorter. */
export const atRate = (sound: Sound, rate: number): Sound =>
  sound.map(({ from, to = from, seconds, delay = 0, ...layer }) => ({
    ...layer,
    ...{
      from: Math.min(HIGHEST, from * rate),
      to: Math.min(HIGHEST, to * rate),
      seconds: seconds / rate,
      delay: delay / rate,
    },
  }));

/** Keeps the number of sounds that play at once within a limit. Times are in seconds. */
export class VoiceLimit {
  #endings: number[] = [];

  constructor(private readonly limit: number) {}

  /** Takes a voice for a sound, if one is free. */
  claim(now: number, sound: Sound): boolean {
    this.#endings = this.#endings.filter((ending) => ending > now);
    if (this.#endings.length >= this.limit) return false;
    this.#endings.push(now + durationOf(sound));
    return true;
  }
}
