import { ammo } from './ammo';
import { havok } from './havok';
import { jolt } from './jolt';
import { ode } from './ode';
import { rapier } from './rapier';

/** The engines' manifests, in the order in which they are listed. */
export const ENGINES = { jolt, ammo, rapier, ode, havok };

export type EngineId = keyof typeof ENGINES;

export const ENGINE_IDS = Object.keys(ENGINES) as [EngineId, ...EngineId[]];
/** The fastest first: when one cannot load, the next takes over. */
export const BEST_ENGINES = ENGINE_IDS.toSorted(
  (a, b) => ENGINES[a].stepCost - ENGINES[b].stepCost,
);
export const [DEFAULT_ENGINE] = BEST_ENGINES;
/** It needs no native code, so it stands in for an engine that is broken. */
export const [FALLBACK_ENGINE] = BEST_ENGINES.filter((id) => !ENGINES[id].native);
