import { exposureTimes, type FilmOrder } from '../../core/contracts/film';
import type { Bridge } from '../../core/contracts/ipc/contract';
import { Soundtrack } from '../sound/soundtrack';
import { atRate, type Sound } from '../sound/voices';
import type { Drawable } from '../viewport/draw-view';
import { type Encoder, pngEncoder, type Write } from './encoder';
import { FilmCanvas } from './film-canvas';

/** What is filmed. Times are the take's, in s, and only go forwards. */
export interface FilmSource {
  readonly view: Drawable;
  /** Brings the view to a time. */
  show(t: number): Promise<void>;
  /** Those up to the time that is shown, which have not been given yet. */
  takeSounds(): Promise<{ t: number; sound: Sound; pan: number }[]>;
}

export interface FilmWatcher {
  signal?: AbortSignal;
  onFrame(done: number, canvas: HTMLCanvasElement): void;
}

/** In s: how much sound is rendered at a time. */
const SOUND_STRETCH = 1;
/** Slow motion lowers and lengthens sounds by this power of its speed, and by half at the most. */
const SLOWING = { power: 0.35, least: 0.5 };

const slowed = (sound: Sound, speed: number): Sound =>
  atRate(sound, Math.max(SLOWING.least, Math.min(1, speed) ** SLOWING.power));

async function openEncoder(order: FilmOrder, canvas: FilmCanvas, write: Write): Promise<Encoder> {
  if (order.format === 'png') return pngEncoder(canvas.element, write);
  const { openVideoEncoder } = await import('./video-encoder');
  return openVideoEncoder(order, canvas.element, write);
}

/**
 * Draws each frame at its exact time, however long that takes, and streams the film to main, where
 * it has been begun. Throws if it fails or is aborted.
 */
export async function recordFilm(
  order: FilmOrder,
  source: FilmSource,
  bridge: Bridge,
  watcher: FilmWatcher,
): Promise<void> {
  const { frames, fps, from, speed } = order;
  const write: Write = async (bytes, at) => {
    // A copy, because a view would cross to main with all of the buffer behind it.
    if (!(await bridge.writeFilm({ bytes: bytes.slice(), at })))
      throw new DOMException('Main has said why.', 'AbortError');
  };
  const canvas = new FilmCanvas(order);
  const soundtrack = new Soundtrack();
  let encoder: Encoder | undefined;
  try {
    encoder = await openEncoder(order, canvas, write);
    for (let frame = 0; frame < frames; frame++) {
      for (const [sample, t] of exposureTimes(order, frame).entries()) {
        await source.show(t);
        watcher.signal?.throwIfAborted();
        await canvas.expose(source.view, sample);
      }
      watcher.onFrame(frame + 1, canvas.element);
      await encoder.addFrame(frame);
      if (!encoder.addSound) continue;

      for (const { t, sound, pan } of await source.takeSounds())
        soundtrack.add({ at: (t - from) / speed, sound: slowed(sound, speed), pan });
      if (frame / fps >= soundtrack.seconds + SOUND_STRETCH)
        await encoder.addSound(await soundtrack.renderUpTo(frame / fps));
    }
    await encoder.addSound?.(await soundtrack.renderUpTo(frames / fps));
    await encoder.finish?.();
  } catch (error) {
    await encoder?.cancel?.().catch(() => undefined); // The first error is the one to tell.
    throw error;
  } finally {
    canvas.dispose();
  }
}
