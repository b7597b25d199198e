import type { Engine } from '../world/backend';

/** The same engine, with the time of each of its steps reported. `now` is a host's clock, in ms. */
export function timed(engine: Engine, now: () => number, report: (ms: number) => void): Engine {
  return {
    ...engine,
    createBackend(def) {
      const backend = engine.createBackend(def);
      const step = backend.step.bind(backend);
      backend.step = () => {
        const start = now();
        step();
        report(now() - start);
      };
      return backend;
    },
  };
}
