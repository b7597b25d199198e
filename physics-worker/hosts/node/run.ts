import type { Engine } from '../../engine/engine';
import type { Quat, Vec3 } from '../../engine/math';
import { startSandbox } from '../../modes/sandbox/sandbox';
import { createFrameBuffer } from '../../protocol/frame';
import type { Scene } from '../../scene/scene';
import { Publisher } from '../../sim/publisher';
import { stateHash } from '../../sim/state-hash';

export interface BodyReport {
  name: string;
  position: Vec3;
  rotation: Quat;
  velocity: Vec3;
  angularVelocity: Vec3;
  /** In kg; 0 for a body that is not dynamic. */
  mass: number;
}

export interface RunReport {
  steps: number;
  hash: string;
  /** The mean of whole ticks, as the window runs them: rules, step, events and the frame. */
  msPerStep: number;
  /** The share of that time which is not the engine's own step. */
  overhead: number;
  bodies: BodyReport[];
}

/** The same engine, with the time of each of its steps reported. */
function timed(engine: Engine, report: (ms: number) => void): Engine {
  return {
    threads: engine.threads,
    createBackend(def) {
      const backend = engine.createBackend(def);
      const step = backend.step.bind(backend);
      backend.step = () => {
        const start = performance.now();
        step();
        report(performance.now() - start);
      };
      return backend;
    },
  };
}

/** Runs a scene without a window, as fast as it will go. */
export function runScene(
  engine: Engine,
  scene: Scene,
  steps: number,
  onProgress: (share: number) => void = () => undefined,
): RunReport {
  let stepMs = 0;
  let tickMs = 0;
  const session = startSandbox(
    timed(engine, (ms) => (stepMs += ms)),
    scene,
  );
  try {
    const { world } = session;
    const publisher = new Publisher(createFrameBuffer(world.def.capacity));
    for (let step = 0; step < steps; step++) {
      const start = performance.now();
      session.tick();
      publisher.publish(session);
      tickMs += performance.now() - start;
      onProgress((step + 1) / steps);
    }
    return {
      steps,
      hash: stateHash(world),
      msPerStep: steps > 0 ? tickMs / steps : 0,
      overhead: steps > 0 ? 1 - stepMs / tickMs : 0,
      bodies: session.rules
        .bodies()
        .map(({ name, id }) => ({ name, ...world.stateOf(id), mass: world.massOf(id) })),
    };
  } finally {
    session.dispose();
  }
}
