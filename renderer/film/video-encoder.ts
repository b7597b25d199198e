import {
  AudioBufferSource,
  CanvasSource,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  Quality,
  StreamTarget,
  type StreamTargetChunk,
  type VideoCodec,
  WebMOutputFormat,
} from 'mediabunny';
import type { FilmOrder } from '../../core/contracts/film';
import { clamp } from '../../core/math/vectors';
import type { Encoder, Write } from './encoder';

/** The most widely played first. */
const CODECS: Record<'mp4' | 'webm', VideoCodec[]> = {
  mp4: ['avc', 'vp9', 'av1'],
  webm: ['vp9', 'av1', 'vp8'],
};
/** Generous, since a film is cut and compressed again: 1080p at 30 frames a second gets 19 Mbit/s. */
const BITS_A_PIXEL = 0.3;
const BITRATES = { least: 1e6, most: 1.2e8, sound: 160_000 };
const CHUNK_BYTES = 2 ** 20;
/** An MP4 keeps room at its start for a list of them, so that it plays while it downloads. */
const SOUND_PACKETS_A_SECOND = 100;

export async function openVideoEncoder(
  order: FilmOrder,
  canvas: HTMLCanvasElement,
  write: Write,
): Promise<Encoder> {
  const { width, height, fps, frames } = order;
  const isMp4 = order.format === 'mp4';
  const wanted = Math.round(BITS_A_PIXEL * width * height * fps);
  const bitrate = clamp(wanted, BITRATES.least, BITRATES.most);
  const quality = new Quality({ bitrate });
  const codecs = CODECS[isMp4 ? 'mp4' : 'webm'];
  const codec = await getFirstEncodableVideoCodec(codecs, {
    width,
    height,
    quality,
    frameRate: fps,
  });
  if (!codec) throw new Error(`This machine has no video encoder for ${width} × ${height}.`);

  const stream = new WritableStream<StreamTargetChunk>({
    write: ({ data, position }) => write(data, position),
  });
  const output = new Output({
    format: isMp4 ? new Mp4OutputFormat({ fastStart: 'reserve' }) : new WebMOutputFormat(),
    target: new StreamTarget(stream, { chunked: true, chunkSize: CHUNK_BYTES }),
  });
  const video = new CanvasSource(canvas, { codec, quality });
  output.addVideoTrack(video, { frameRate: fps, maximumPacketCount: frames });
  const audio = order.hasSound
    ? new AudioBufferSource({ codec: 'opus', quality: new Quality({ bitrate: BITRATES.sound }) })
    : undefined;
  const maximumPacketCount = Math.ceil(1 + frames / fps) * SOUND_PACKETS_A_SECOND;
  if (audio) output.addAudioTrack(audio, { maximumPacketCount });
  await output.start();

  return {
    addFrame: (frame) => video.add(frame / fps, 1 / fps),
    addSound: audio && ((buffer) => audio.add(buffer)),
    finish: () => output.finalize(),
    cancel: () => output.cancel(),
  };
}
