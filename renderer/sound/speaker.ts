import { signal } from '@preact/signals';
import type { Shell } from '../app/shell';
import { type Mix, openMix, playSound } from './synth';
import { type Sound, VoiceLimit } from './voices';

const MAX_VOICES = 10;

/** Plays synthesised sounds. The sound device is opened by the first one. */
export class Speaker {
  readonly hasDevice = signal(true);
  readonly #voices = new VoiceLimit(MAX_VOICES);
  #mix: Mix | undefined;

  constructor(private readonly shell: Shell) {
    const { mediaDevices } = navigator;
    const look = async (): Promise<void> => {
      const devices = await mediaDevices.enumerateDevices();
      this.hasDevice.value = devices.some(({ kind }) => kind === 'audiooutput');
    };
    mediaDevices.addEventListener('devicechange', () => void look());
    void look();
  }

  /** `pan` goes from -1, left, to 1. */
  play(sound: Sound, pan = 0): void {
    this.#start(sound, pan, this.#voices);
  }

  /** For a sound that must be heard however many others are playing. */
  announce(sound: Sound): void {
    this.#start(sound, 0);
  }

  #start(sound: Sound, pan: number, limit?: VoiceLimit): void {
    const { muted, volume } = this.shell.settings.peek();
    if (muted || volume === 0) return;
    const mix = (this.#mix ??= openMix(new AudioContext()));
    const at = mix.context.currentTime;
    if (limit && !limit.claim(at, sound)) return;
    // Squared, because that is closer to how loudness is heard.
    playSound(mix, sound, { at, pan, gain: volume ** 2 });
  }
}
