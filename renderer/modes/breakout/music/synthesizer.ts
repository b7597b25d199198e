import type { Note } from './arrangement';
import type { Track } from './tracks';

interface Patch {
  /** By default the track's. */
  wave?: OscillatorType | 'noise';
  gain: number;
  /** The share of a note's length in which it swells. */
  swell?: number;
  /** In Hz, at the note's start and end: a low-pass filter's cutoff, or the centre of a noise's band. */
  filter: readonly [number, number];
  /** In cents, one oscillator for each. */
  detunes?: readonly number[];
  hasEcho?: true;
}

const PATCHES: Record<Note['voice'], Patch> = {
  pad: { wave: 'sawtooth', gain: 0.035, swell: 0.35, filter: [1100, 500], detunes: [-8, 8] },
  bass: { wave: 'sawtooth', gain: 0.4, filter: [600, 110] },
  arpeggio: { gain: 0.13, filter: [2600, 500], hasEcho: true },
  melody: { gain: 0.075, swell: 0.04, filter: [2800, 1200], detunes: [-4, 4], hasEcho: true },
  kick: { wave: 'sine', gain: 0.5, filter: [900, 200] },
  snare: { wave: 'noise', gain: 0.4, filter: [2200, 1200] },
  hat: { wave: 'noise', gain: 0.16, filter: [9000, 8000] },
};
const KICK_HZ = { from: 150, to: 30 };
const CLICKLESS_SECONDS = 0.004;
/** The echo comes a dotted eighth later. */
const ECHO = { steps: 3, feedback: 0.35 };

export const stepSecondsOf = ({ beatsPerMinute }: Track): number => 15 / beatsPerMinute;

/** Turns notes into sound. */
export class Synthesizer {
  readonly output: GainNode;
  readonly #echo: DelayNode;
  readonly #noise: AudioBuffer;

  constructor(private readonly context: BaseAudioContext) {
    this.output = new GainNode(context);
    this.output.connect(context.destination);
    this.#echo = new DelayNode(context);
    const feedback = this.#echo.connect(new GainNode(context, { gain: ECHO.feedback }));
    feedback.connect(this.#echo);
    feedback.connect(new StereoPannerNode(context, { pan: 0.5 })).connect(this.output);
    this.#noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
    this.#noise.copyToChannel(
      Float32Array.from({ length: context.sampleRate }, () => 2 * Math.random() - 1),
      0,
    );
  }

  /** `start` is by the context's clock. */
  play(track: Track, note: Note, start: number): void {
    const { context } = this;
    const {
      wave = track.wave,
      gain,
      swell = 0,
      filter,
      detunes = [0],
      hasEcho,
    } = PATCHES[note.voice];
    const seconds = note.length * stepSecondsOf(track);
    const end = start + seconds;

    const tone = new BiquadFilterNode(context, { type: wave === 'noise' ? 'bandpass' : 'lowpass' });
    tone.frequency.setValueAtTime(filter[0], start).exponentialRampToValueAtTime(filter[1], end);
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(gain, start + CLICKLESS_SECONDS + swell * seconds);
    if (swell > 0) envelope.gain.linearRampToValueAtTime(0, end);
    else envelope.gain.exponentialRampToValueAtTime(gain / 200, end);
    tone.connect(envelope).connect(this.output);
    if (hasEcho) {
      this.#echo.delayTime.value = ECHO.steps * stepSecondsOf(track);
      envelope.connect(this.#echo);
    }

    for (const detune of detunes) {
      const source =
        wave === 'noise'
          ? new AudioBufferSourceNode(context, { buffer: this.#noise })
          : new OscillatorNode(context, { type: wave, frequency: note.pitch, detune });
      if (note.voice === 'kick' && source instanceof OscillatorNode)
        source.frequency
          .setValueAtTime(KICK_HZ.from, start)
          .exponentialRampToValueAtTime(KICK_HZ.to, end);
      source.connect(tone);
      source.start(start);
      source.stop(end);
    }
  }
}
