import { World } from '../../world/world';
import { loadBestEngine } from '../../engines/registry';
import type { EngineId } from '../../../core/contracts/engines/engines';

/** Loads an engine as the window does, and takes a step. A damaged addon may end the process. */
export async function tryEngine(order: { engine: EngineId; folder: string }): Promise<void> {
  const { engine } = await loadBestEngine(order.engine, { folder: order.folder, threads: 1 });
  const world = new World(engine);
  world.addBody({ shape: { type: 'sphere', radius: 1 } });
  world.step();
  world.dispose();
}
