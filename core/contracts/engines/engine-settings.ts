// Settings that only one engine has. It declares them in its manifest; the scene file's
// schema and the Scene panel are made from that.
import { z } from 'zod';
import type { EngineSettings, SettingValue } from '../../physics/defs';
import { ENGINE_IDS, type EngineId, ENGINES } from './engines';
import type { SettingSpec, SettingsPreset } from './manifest';

export type { EngineSettings, SettingSpec, SettingValue };

export function settingsOf(id: EngineId): [name: string, spec: SettingSpec][] {
  return Object.entries(ENGINES[id].settings ?? {});
}

const filled = <T>(entries: [string, T | undefined][]): Record<string, T> =>
  Object.fromEntries(entries.filter((entry): entry is [string, T] => entry[1] !== undefined));

/** What all engines set for a preset. */
export function presetSettings(preset: SettingsPreset): EngineSettings {
  return filled(ENGINE_IDS.map((id) => [id, ENGINES[id].presets?.[preset]]));
}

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
