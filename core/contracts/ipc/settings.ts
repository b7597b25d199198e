import { z } from 'zod';
import { DEFAULT_ENGINE, ENGINE_IDS } from '../engines/engines';

const QUALITY_LEVELS = ['low', 'medium', 'high'] as const;
export type QualityLevel = (typeof QUALITY_LEVELS)[number];

/** What zooming in and out goes through, as factors on the whole interface. */
export const ZOOM_STEPS = [1, 1.25, 1.5, 1.75, 2] as const;

/** The page's `--night` in each theme, for what is painted without CSS. */
export const PAGE_COLORS = { dark: '#10161d', light: '#f4f6f9' };

/** The user's choices. The page changes them, and main stores them. */
export const settingsSchema = z.strictObject({
  engine: z.enum(ENGINE_IDS),
  quality: z.enum(['auto', ...QUALITY_LEVELS]),
  muted: z.boolean(),
  volume: z.number().min(0).max(1),
  musicVolume: z.number().min(0).max(1),
  /** Whether Breakout too shows the tick, the awake bodies and the step time. */
  countsInPlay: z.boolean(),
  reducedMotion: z.boolean(),
  zoom: z
    .number()
    .min(Math.min(...ZOOM_STEPS))
    .max(Math.max(...ZOOM_STEPS)),
  theme: z.enum(['dark', 'light']),
});

export type Settings = z.infer<typeof settingsSchema>;

export const DEFAULT_SETTINGS: Settings = {
  engine: DEFAULT_ENGINE,
  quality: 'auto',
  muted: false,
  volume: 0.7,
  musicVolume: 0.5,
  countsInPlay: false,
  reducedMotion: false,
  zoom: 1,
  theme: 'dark',
};
