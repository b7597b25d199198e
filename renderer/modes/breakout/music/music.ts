import { notesAt } from './arrangement';
import { stepSecondsOf, Synthesizer } from './synthesizer';
import type { Track } from './tracks';

/** Notes are handed over this many s early, so that a slow frame does not break the beat. */
const LOOK_AHEAD = 0.5;
const SCHEDULE_MS = 120;
const FADE_SECONDS = 0.25;

/** Plays one track at a time. Silent, it keeps its place and uses no processor time. */
export class Music {
  #player: { context: AudioContext; synthesizer: Synthesizer } | undefined;
  #track: Track | undefined;
  #step = 0;
  #stepAt = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** `volume` goes from 0, which stops it, to 1. */
  play(track: Track, volume: number): void {
    if (volume === 0 && !this.#player) return;
    if (track !== this.#track) this.#step = 0;
    this.#track = track;
    if (!this.#player) {
      const context = new AudioContext({ latencyHint: 'playback' });
      this.#player = { context, synthesizer: new Synthesizer(context) };
    }
    const { context, synthesizer } = this.#player;
    // Squared, because that is closer to how loudness is heard.
    synthesizer.output.gain.setTargetAtTime(volume ** 2, context.currentTime, FADE_SECONDS / 5);
    clearTimeout(this.#timer);
    if (volume === 0) {
      this.#timer = setTimeout(() => void context.suspend(), 1000 * FADE_SECONDS);
      return;
    }
    void context.resume();
    const schedule = (): void => {
      this.#stepAt = Math.max(this.#stepAt, context.currentTime);
      for (; this.#stepAt < context.currentTime + LOOK_AHEAD; this.#stepAt += stepSecondsOf(track))
        for (const note of notesAt(track, this.#step++))
          synthesizer.play(track, note, this.#stepAt);
      this.#timer = setTimeout(schedule, SCHEDULE_MS);
    };
    schedule();
  }
}
