// Turns sounds into audio nodes, for the speaker and for a film's soundtrack alike.
import { Random } from '../../core/math/random';
import type { Layer, Sound } from './voices';

const ATTACK_SECONDS = 0.003;
const SILENCE = 1e-4;

export interface Mix {
  context: BaseAudioContext;
  input: AudioNode;
  noise: AudioBuffer;
}

export interface Playing {
  /** On the context's clock, in s. */
  at: number;
  /** From -1, left, to 1. */
  pan: number;
  gain: number;
}

export function openMix(context: BaseAudioContext): Mix {
  // Many sounds at once would clip.
  const input = new DynamicsCompressorNode(context, { threshold: -14, ratio: 8 });
  input.connect(context.destination);
  const noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
  const random = new Random(1);
  noise.copyToChannel(
    Float32Array.from({ length: noise.length }, () => random.between(-1, 1)),
    0,
  );
  return { context, input, noise };
}

function playLayer({ context, noise }: Mix, layer: Layer, at: number, target: AudioNode): void {
  const { wave, from, to = from, seconds, gain, delay = 0 } = layer;
  const start = at + delay;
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

export function playSound(mix: Mix, sound: Sound, { at, pan, gain }: Playing): void {
  const level = new GainNode(mix.context, { gain });
  level.connect(new StereoPannerNode(mix.context, { pan })).connect(mix.input);
  for (const layer of sound) playLayer(mix, layer, at, level);
}
