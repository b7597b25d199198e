import { z } from 'zod';
import { DEFAULT_SETTINGS, type Settings, settingsSchema } from '../../core/contracts/ipc/settings';
import { type Placement, placementSchema } from '../placement';
import type { StoredFile } from './store';

export const SETTINGS_FILE: StoredFile<{ settings: Settings; window?: Placement }> = {
  name: 'settings.json',
  format: 'tumble-settings',
  version: 2,
  schema: z.object({
    // A setting that the file does not have takes its default, which is how older versions open.
    settings: settingsSchema.partial().transform((some) => ({ ...DEFAULT_SETTINGS, ...some })),
    window: placementSchema.optional(),
  }),
  initial: { settings: DEFAULT_SETTINGS },
};
