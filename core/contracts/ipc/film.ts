// Films, as the page and main speak of them. The page never names a path.
import { z } from 'zod';
import type { EngineId } from '../engines/engines';
import { FILM_FORMATS, type FilmOrder } from '../film';
import type { SandboxProtocol } from '../sandbox/messages';

const renderReport = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('progress'), share: z.number() }),
  z.strictObject({ type: z.literal('warning'), text: z.string() }),
  z.strictObject({ type: z.literal('failure'), text: z.string() }),
  z.strictObject({ type: z.literal('done') }),
]);
export type RenderReport = z.infer<typeof renderReport>;

export const FILM_REQUESTS = {
  /** Asks where to, then takes the film in pieces. Ending with false leaves no trace. */
  beginFilm: z.strictObject({ format: z.enum(FILM_FORMATS), frames: z.int().min(1) }),
  /** `at` is a place in a video file, in bytes, or the number of a frame that is a PNG. */
  writeFilm: z.strictObject({ at: z.int().min(0), bytes: z.instanceof(Uint8Array) }),
  endFilm: z.boolean(),
  /** From the hidden window of `tumble render`. */
  reportRender: renderReport,
};

export interface RenderJob extends Pick<SandboxProtocol['setup'], 'scene' | 'assets'> {
  engine: EngineId;
  order: FilmOrder;
}

export interface FilmReplies {
  /** False if the user cancelled, or it failed and a notice says why. */
  beginFilm: boolean;
  writeFilm: boolean;
  endFilm: boolean;
}
