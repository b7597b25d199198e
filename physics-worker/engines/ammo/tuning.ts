import type Ammo from 'ammo.js/wasm';
import type { Runtime } from './runtime';

/** Word offsets in btContactSolverInfo of two floats that ammo.js has no setter for. */
const LINEAR_SLOP = 14;
const WARM_STARTING_FACTOR = 15;

/** The departures from Bullet's defaults that the conformance suite needs. None adds work. */
export function tuneSolver(runtime: Runtime, world: Ammo.btDynamicsWorld): void {
  const info = world.getSolverInfo();
  const heap = runtime.ammo.HEAPF32;
  // By default, overlaps under 4 cm are undone by adding speed, which shows as extra bounce.
  info.set_m_splitImpulsePenetrationThreshold(0);
  // Without some overlap to rest in, a ball keeps losing touch and never sleeps.
  heap[runtime.wordOf(info) + LINEAR_SLOP] = 0.001;
  // At the default of 0.85, a stack of ten cubes sways until it falls.
  heap[runtime.wordOf(info) + WARM_STARTING_FACTOR] = 1;
}
