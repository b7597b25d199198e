import { ODE_SETTINGS } from './ode-settings';

/** The engines, best first: when one cannot load, the next takes over. */
export const ENGINES = {
  jolt: { name: 'Jolt', about: 'Native, on several threads' },
  ammo: { name: 'ammo.js', about: 'Bullet, in WebAssembly' },
  rapier: { name: 'Rapier', about: 'Rust, in WebAssembly with SIMD' },
  ode: { name: 'ODE', about: 'Native, with soft contacts', settings: ODE_SETTINGS },
} as const;

export type EngineId = keyof typeof ENGINES;

export const ENGINE_IDS = Object.keys(ENGINES) as [EngineId, ...EngineId[]];
export const DEFAULT_ENGINE = ENGINE_IDS[0];
