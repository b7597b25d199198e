import { ammo } from './ammo';
import { jolt } from './jolt';
import { ode } from './ode';
import { rapier } from './rapier';

/** The engines' manifests, best first: when one cannot load, the next takes over. */
export const ENGINES = { jolt, ammo, rapier, ode };

export type EngineId = keyof typeof ENGINES;

export const ENGINE_IDS = Object.keys(ENGINES) as [EngineId, ...EngineId[]];
export const DEFAULT_ENGINE = ENGINE_IDS[0];
/** It needs no native code, so it stands in for an engine that is broken. */
export const [FALLBACK_ENGINE] = ENGINE_IDS.filter((id) => !ENGINES[id].native);
