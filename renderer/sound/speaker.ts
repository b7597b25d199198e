import { signal } from '@preact/signals';
import type { Shell } from '../app/shell';
import { type Layer, type Sound, VoiceLimit } from './voices';

const MAX_VOICES = 10;
const ATTACK_SECONDS = 0.003;
const SILENCE = 1e-4;

interface Output {
  context: AudioContext;
  input: AudioNode;
  noise: AudioBuffer;
}

function openOutput(): Output {
  const context = new AudioContext();
  // Many sounds at once would clip.
  const input = new DynamicsCompressorNode(context, { threshold: -14, ratio: 8 });
  input.connect(context.destination);
  const noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
  noise.copyToChannel(
    Float32Array.from({ length: noise.length }, () => 2 * Math.random() - 1),
    0,
  );
  return { context, input, noise };
}

function playLayer({ context, noise }: Output, layer: Layer, target: AudioNode): void {
  const { wave, from, to = from, seconds, gain, delay = 0 } = layer;
  const start = context.currentTime + delay;
  const end = start + seconds;

  const tuned =
    wave === 'noise'
      ? new BiquadFilterNode(context, { type: 'bandpass' })
      : new OscillatorNode(context, { type: wave });
  const source =
    tuned instanceof OscillatorNode
      ? tuned
      : new AudioBufferSourceNode(context, { buffer: noise, loop: true });
  if (source !== tuned) source.connect(tuned);
  tuned.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);

  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(Math.max(gain, SILENCE), start + ATTACK_SECONDS)
    .exponentialRampToValueAtTime(SILENCE, end);
  tuned.connect(envelope).connect(target);
  source.start(start);
  source.stop(end);
}

/** Plays synthesised sounds. The sound device is opened by the first one. */
export class Speaker {
  readonly hasDevice = signal(true);
  readonly #voices = new VoiceLimit(MAX_VOICES);
  #output: Output | undefined;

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
    const output = (this.#output ??= openOutput());
    const { context } = output;
    if (limit && !limit.claim(context.currentTime, sound)) return;

    // Squared, because that is closer to how loudness is heard.
    const level = new GainNode(context, { gain: volume ** 2 });
    level.connect(new StereoPannerNode(context, { pan })).connect(output.input);
    for (const layer of sound) playLayer(output, layer, level);
  }
}
