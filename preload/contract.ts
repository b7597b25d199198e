// Everything that the page and main may say to each other. The bridge and main's gateway are both
// derived from it, so neither can drift.
import { z } from 'zod';
import { type Screen, SCREENS } from './screens';
import { type Settings, settingsSchema } from './settings';

/** What the page may ask, with the schema that main holds each payload to. */
export const REQUESTS = {
  getAppState: z.void(),
  showScreen: z.enum(SCREENS),
  changeSettings: settingsSchema.partial(),
};

export interface AppState {
  screen: Screen;
  settings: Settings;
  /** What went wrong before the page was there to say so. */
  notices: string[];
}

interface Replies {
  getAppState: AppState;
}

/** What main tells the page. */
export interface Events {
  screenChanged: Screen;
  dialogRequested: 'help' | 'settings';
  notice: string;
}

export type RequestName = keyof typeof REQUESTS;
export type Payload<N extends RequestName> = z.infer<(typeof REQUESTS)[N]>;
export type Reply<N extends RequestName> = N extends keyof Replies ? Replies[N] : void;

/** All events share one channel, and carry their name. */
export const EVENT_CHANNEL = 'event';

export type Bridge = { [N in RequestName]: (payload: Payload<N>) => Promise<Reply<N>> } & {
  on<N extends keyof Events>(name: N, listener: (payload: Events[N]) => void): void;
};
