// Everything that the page and main may say to each other. The bridge and main's gateway are both
// derived from it, so neither can drift.
import { z } from 'zod';
import { type LevelSet, MAX_SET_BYTES } from '../breakout/level';
import type { EngineId } from '../engines/engines';
import {
  type LevelSetSummary,
  type Progress as GameProgress,
  progressSchema,
  type Scores,
  scoresSchema,
  setIdSchema,
} from './breakout-records';
import {
  DOCUMENT_REQUESTS,
  type DocumentReplies,
  type JsonRequest,
  type OpenedAsset,
  type OpenedScene,
  type Reloaded,
  type Progress,
} from './documents';
import { FILM_REQUESTS, type FilmReplies, type RenderJob } from './film';
import { MENU_REQUESTS } from './menu';
import { type Screen, SCREENS } from './screens';
import { type Settings, settingsSchema } from './settings';
import { TEXT_REQUESTS, type TextEvents, type TextReplies } from './text-documents';

export const BREAKOUT_REQUESTS = {
  getRecords: z.void(),
  saveScores: scoresSchema,
  saveProgress: progressSchema,
  listLevelSets: z.void(),
  getLevelSet: setIdSchema,
  /** For a dropped level set that is on no disk. It ends in a `levelSetOpened` event, or a notice. */
  openDroppedFile: z.strictObject({
    name: z.string().max(255),
    bytes: z.instanceof(Uint8Array).refine(({ length }) => length <= MAX_SET_BYTES + 1),
  }),
};

/** What the page may ask, with the schema that main holds each payload to. */
export const REQUESTS = {
  getAppState: z.void(),
  /** The page now hears events. */
  pageReady: z.void(),
  /** After a fault in the worker. `cause` is for the user, and `details` for the log. */
  restartPage: z.strictObject({ cause: z.string(), details: z.string().optional() }),
  showScreen: z.enum(SCREENS),
  setFullScreen: z.boolean(),
  showFile: z.enum(['log', 'notices']),
  /** A PNG of this part of the page, which is given in CSS pixels. */
  capturePage: z.record(z.enum(['x', 'y', 'width', 'height']), z.number().min(0).max(100_000)),
  changeSettings: settingsSchema.partial(),
  ...MENU_REQUESTS,
  ...BREAKOUT_REQUESTS,
  ...DOCUMENT_REQUESTS,
  ...FILM_REQUESTS,
  ...TEXT_REQUESTS,
};

export interface About {
  version: string;
  /** Versions by name. */
  runtime: Record<string, string>;
  dataFolder: string;
  /** Where the licence notices are. */
  notices: string | undefined;
}

export interface AppState {
  about: About;
  isFullScreen: boolean;
  screen: Screen;
  settings: Settings;
  /** Those that have crashed a process in this run. */
  brokenEngines: EngineId[];
  /** Whether this page takes over from one that failed. */
  isRestoring: boolean;
}

interface Replies extends FilmReplies, TextReplies, DocumentReplies {
  getAppState: AppState;
  capturePage: Uint8Array;
  getRecords: Scores & { progress: GameProgress };
  listLevelSets: LevelSetSummary[];
  getLevelSet: LevelSet | undefined;
}

/** What main tells the page. */
export interface Events extends TextEvents {
  screenChanged: Screen;
  fullScreenChanged: boolean;
  minimizedChanged: boolean;
  /** Only to the hidden window of `tumble render`. */
  renderJob: RenderJob;
  notice: string;
  focusLost: undefined;
  /** The id of an action to run. */
  command: string;
  /** Undefined when it is over. */
  opening: Progress | undefined;
  fileOpened: OpenedScene | OpenedAsset | Reloaded;
  /** The scene's names for the model files that have changed on the disk. */
  sourceChanged: string[];
  /** With the set's id. */
  levelSetOpened: string;
}

export type RequestName = keyof typeof REQUESTS;
export type Payload<N extends RequestName> = z.infer<(typeof REQUESTS)[N]>;
export type Reply<N extends RequestName> = N extends keyof Replies ? Replies[N] : void;

export type Bridge = {
  [N in Exclude<RequestName, 'openDroppedPath'>]: (
    payload: N extends JsonRequest ? string : Payload<N>,
  ) => Promise<Reply<N>>;
} & {
  /** Takes a File that the user dropped. False if it is on no disk. */
  openDroppedPath(file: unknown): Promise<boolean>;
  on<N extends keyof Events>(name: N, listener: (payload: Events[N]) => void): void;
};
