import { z } from 'zod';
import { DEFAULT_ENGINE, ENGINE_IDS } from '../engines/engines';

const QUALITY_LEVELS = ['low', 'medium', 'high'] as const;
export type QualityLevel = (typeof QUALITY_LEVELS)[number];

/** The user's choices. The page changes them, and main stores them. */
export const settingsSchema = z.strictObject({
  engine: z.enum(ENGINE_IDS),
  quality: z.enum(['auto', ...QUALITY_LEVELS]),
  muted: z.boolean(),
  volume: z.number().min(0).max(1),
  reducedMotion: z.boolean(),
});

export type Settings = z.infer<typeof settingsSchema>;

export const DEFAULT_SETTINGS: Settings = {
  engine: DEFAULT_ENGINE,
  quality: 'auto',
  muted: false,
  volume: 0.7,
  reducedMotion: false,
};
