import { openMix, playSound } from './synth';
import { durationOf, type Sound, VoiceLimit } from './voices';

/** Opus's own. */
const SAMPLE_RATE = 48_000;
const CHANNELS = 2;
/** More than the speaker has, since nothing here has to keep up with time. */
const MAX_VOICES = 32;
/** In s: how long the compressor is given to settle before each stretch. */
const SETTLING = 0.5;

interface Cue {
  sound: Sound;
  /** In s. */
  at: number;
  pan: number;
}

/** The sound of a film. It is rendered a stretch at a time, so its length costs no memory. */
export class Soundtrack {
  readonly #voices = new VoiceLimit(MAX_VOICES);
  #cues: Cue[] = [];
  #samples = 0;

  /** How much has been rendered, in s. */
  get seconds(): number {
    return this.#samples / SAMPLE_RATE;
  }

  /** Cues come in order of time. */
  add(cue: Cue): void {
    if (this.#voices.claim(cue.at, cue.sound)) this.#cues.push(cue);
  }

  /** From where the last stretch ended. Sounds that were still ringing then are played again up to it. */
  async renderUpTo(end: number): Promise<AudioBuffer> {
    const begin = this.seconds - SETTLING;
    this.#cues = this.#cues.filter(({ at, sound }) => at + durationOf(sound) > begin);
    const first = Math.floor(SAMPLE_RATE * Math.min(begin, this.#cues.at(0)?.at ?? begin));
    const last = Math.max(this.#samples + 1, Math.round(SAMPLE_RATE * end));
    const context = new OfflineAudioContext(CHANNELS, last - first, SAMPLE_RATE);
    const mix = openMix(context);
    for (const { sound, at, pan } of this.#cues)
      playSound(mix, sound, { at: Math.max(0, at - first / SAMPLE_RATE), pan, gain: 1 });
    const whole = await context.startRendering();

    const stretch = context.createBuffer(CHANNELS, last - this.#samples, SAMPLE_RATE);
    for (let channel = 0; channel < CHANNELS; channel++)
      whole.copyFromChannel(stretch.getChannelData(channel), channel, this.#samples - first);
    this.#samples = last;
    return stretch;
  }
}
