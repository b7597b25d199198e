import { z } from 'zod';
import type { TextKind } from '../../core/contracts/ipc/text-documents';
import type { StoredFile } from './store';

const schema = z.object({
  /** The document, while it has unsaved changes. */
  text: z.string().optional(),
  /** The file that it is a changed copy of, and that file's stamp when it was opened or saved. */
  path: z.string().optional(),
  stamp: z.string().optional(),
});

export type TextAutosave = z.infer<typeof schema>;

export const textAutosaveFile = (kind: TextKind): StoredFile<TextAutosave> => ({
  name: `autosave-${kind}.json`,
  format: 'tumble-autosave',
  version: 1,
  schema,
  initial: {},
});
