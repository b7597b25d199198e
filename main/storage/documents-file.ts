import { z } from 'zod';
import type { StoredFile } from './store';

const schema = z.object({
  /** Newest first. */
  recent: z.array(z.string()),
  /** The file that the autosave is a changed copy of. */
  autosaveOf: z.string().optional(),
  /** That file's stamp when it was last opened or saved. */
  autosaveStamp: z.string().optional(),
});

export const DOCUMENTS_FILE: StoredFile<z.infer<typeof schema>> = {
  name: 'documents.json',
  format: 'tumble-documents',
  version: 2,
  schema,
  initial: { recent: [] },
};
