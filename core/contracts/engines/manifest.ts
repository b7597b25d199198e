import type { Capability } from '../../physics/capabilities';
import type { SettingValue } from '../../physics/defs';
import type { EngineLimits } from './engine-limits';

/** Every setting is optional: left out, it is the engine's to choose. */
export interface SettingSpec {
  label: string;
  about: string;
  unit?: string;
  range: readonly [min: number, max: number];
  canBeInfinite?: boolean;
}

export type SettingSpecs = Record<string, SettingSpec>;

/** The Sandbox's Classic Bounce, and the benchmarks' pile. */
export type SettingsPreset = 'classicBounce' | 'pile';

/** The library that an engine's addon is compiled against. */
export interface NativeLibrary {
  /** As CMake's find_package knows it. */
  cmakePackage: string;
  condaPackage: string;
  version: string;
  /** On x64. Its folder then builds the processor probe too. */
  needsAvx2?: boolean;
}

/** All that is known of an engine outside its folder in physics-worker/engines. */
export interface EngineManifest {
  name: string;
  about: string;
  /** As 0xrrggbb, where engines are compared. */
  color: number;
  /** How many times as long as the default engine it takes for a step of the pile, roughly. */
  stepCost: number;
  native?: NativeLibrary;
  /** A file in node_modules that the set-up copies to the engines' binaries, as `<id>.wasm`. */
  wasm?: string;
  settings?: SettingSpecs;
  presets?: Partial<Record<SettingsPreset, Record<string, SettingValue>>>;
  /** What it has of the things that not every engine can do. */
  capabilities: readonly Capability[];
  limits: EngineLimits;
}
