// Settings that only one engine has. It declares them in its entry in engines.ts; the scene file's
// schema and the Scene panel are made from that.
import { z } from 'zod';
import type { EngineSettings, SettingValue } from '../../physics/defs';
import { ENGINE_IDS, type EngineId, ENGINES } from './engines';

export type { EngineSettings, SettingValue };

/** Every setting is optional: left out, it is the engine's to choose. */
export interface SettingSpec {
  label: string;
  about: string;
  unit?: string;
  range: readonly [min: number, max: number];
  canBeInfinite?: boolean;
}

export type SettingSpecs = Record<string, SettingSpec>;

export function settingsOf(id: EngineId): [name: string, spec: SettingSpec][] {
  const engine: { name: string; settings?: SettingSpecs } = ENGINES[id];
  return Object.entries(engine.settings ?? {});
}

const filled = <T>(entries: [string, T | undefined][]): Record<string, T> =>
  Object.fromEntries(entries.filter((entry): entry is [string, T] => entry[1] !== undefined));

/** Without a value, the setting is taken out, and so is an engine that then has none. */
export function withSetting(
  all: EngineSettings,
  id: EngineId,
  name: string,
  value: SettingValue | undefined,
): EngineSettings {
  const own = filled(Object.entries({ ...all[id], [name]: value }));
  return filled(Object.entries({ ...all, [id]: Object.keys(own).length > 0 ? own : undefined }));
}

function valueSchema({ range: [min, max], canBeInfinite }: SettingSpec): z.ZodType {
  const number = z.number().min(min).max(max);
  if (!canBeInfinite) return number;
  return z.custom(
    (value) => value === 'infinite' || number.safeParse(value).success,
    `must be a number from ${min} to ${max}, or "infinite"`,
  );
}

const allOptional = (fields: [string, z.ZodType][]): z.ZodType =>
  z.strictObject(Object.fromEntries(fields)).partial();

export const engineSettingsSchema = allOptional(
  ENGINE_IDS.filter((id) => settingsOf(id).length > 0).map((id) => [
    id,
    allOptional(settingsOf(id).map(([name, spec]) => [name, valueSchema(spec)])),
  ]),
) as z.ZodType<EngineSettings>;
