// Small documents that are one text file each. The page reads and writes their text, and main the disk.
import { z } from 'zod';
import { MAX_SET_BYTES } from '../breakout/level';
import type { Screen } from './screens';

interface TextKindInfo {
  noun: string;
  extension: string;
  /** Where its editor is. */
  screen: Screen;
  maxBytes: number;
}

export const TEXT_KINDS = {
  levels: {
    noun: 'level set',
    extension: 'tumble-levels',
    screen: 'breakout',
    maxBytes: MAX_SET_BYTES,
  },
  lesson: { noun: 'exercise', extension: 'tumble-lesson', screen: 'lab', maxBytes: 4 * 2 ** 20 },
} as const satisfies Record<string, TextKindInfo>;

export type TextKind = keyof typeof TEXT_KINDS;
export const TEXT_KIND_IDS = Object.keys(TEXT_KINDS) as [TextKind, ...TextKind[]];

const kind = z.enum(TEXT_KIND_IDS);
const text = z.string().max(Math.max(...Object.values(TEXT_KINDS).map(({ maxBytes }) => maxBytes)));
/** To suggest for a file. */
const name = z.string().max(255);

export const TEXT_REQUESTS = {
  /** Whose editor shows, if anyone's. */
  showText: kind.optional(),
  /** Makes the opened file with this id, or a document with no file, the one that is worked on. */
  adoptText: z.strictObject({ kind, id: z.int().optional() }),
  /** For the autosave. Without a text, there is nothing unsaved. */
  keepText: z.strictObject({ kind, text: text.optional() }),
  saveText: z.strictObject({ kind, text, name, ask: z.boolean() }),
  /** In another program's format, to a file with no extension. */
  exportText: z.strictObject({ text, name }),
  /** Gives up the unsaved changes, and goes on closing the window. */
  closeText: kind,
};

/** False if the user cancelled, or it failed and a notice says why. */
export type TextReplies = Record<'saveText' | 'exportText', boolean>;

export interface OpenedText {
  kind: TextKind;
  id: number;
  fileName: string;
  bytes: Uint8Array;
  /** Whether Save has a file to write to. */
  hasFile: boolean;
  /** Whether it is what an earlier page or run left unsaved. */
  isRestored: boolean;
}

export interface TextEvents {
  textOpened: OpenedText;
  /** The window is to close, but this document has unsaved changes. */
  textClosing: TextKind;
}
