import type Ammo from 'ammo.js/wasm';
import { clamp } from '../../../core/math/vectors';
import type { SolverSettings } from '../../world/backend';
import type { Runtime } from './runtime';

/** Word offsets in btContactSolverInfo of floats that ammo.js has no setter for. */
const SPLIT_IMPULSE_ERP = 9;
const LINEAR_SLOP = 14;
const WARM_STARTING_FACTOR = 15;
const MAX_GYROSCOPIC_TORQUE = 19;

const USUAL_ITERATIONS = 10;
/** Bullet's default: the share of an overlap that it undoes in a step of 1/60 s. */
const USUAL_ERP = 0.8;
const LEAST_ERP = 0.05;

/** The departures from Bullet's defaults that the conformance suite needs. None adds work. */
export function tuneSolver(
  runtime: Runtime,
  world: Ammo.btDynamicsWorld,
  { timestep, iterationFactor, tolerance }: SolverSettings,
): void {
  const info = world.getSolverInfo();
  const set = (word: number, value: number): void => {
    runtime.ammo.HEAPF32[runtime.wordOf(info) + word] = value;
  };
  info.set_m_numIterations(Math.round(USUAL_ITERATIONS * iterationFactor));
  // By default, overlaps under 4 cm are undone by adding speed, which shows as extra bounce.
  info.set_m_splitImpulsePenetrationThreshold(0);
  // Without some overlap to rest in, a ball keeps losing touch and never sleeps.
  set(LINEAR_SLOP, Math.min(0.001, (tolerance ?? Infinity) / 10));
  // At the default of 0.85, a stack of ten cubes sways until it falls.
  set(WARM_STARTING_FACTOR, 1);
  // The default of 100 N·m is too little for a crate.
  set(MAX_GYROSCOPIC_TORQUE, Infinity);
  // Each bounce gains the height that is undone, so shorter steps undo no more in a second.
  const erp = tolerance === undefined ? USUAL_ERP : USUAL_ERP * 60 * timestep;
  set(SPLIT_IMPULSE_ERP, clamp(erp, LEAST_ERP, USUAL_ERP));
}
