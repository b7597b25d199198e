import { fileURLToPath } from 'node:url';
import { describe, onTestFinished } from 'vitest';
import { compoundOfHulls } from '../../core/geometry/compound';
import { World } from '../world/world';
import { loadEngine } from '../engines/registry';
import { DEFAULT_ENGINE, ENGINE_IDS, ENGINES } from '../../core/contracts/engines/engines';

export const ENGINES_FOLDER = fileURLToPath(new URL('../../out/engines', import.meta.url));

/** Fails when the engine is missing: no test is ever skipped for that. */
export const realEngine = (id, threads = 2) => loadEngine(id, { folder: ENGINES_FOLDER, threads });

function onEngines(ids, declare) {
  describe.each(ids)('%s', async (id) => {
    const engine = await realEngine(id);
    const createWorld = (def = {}) => {
      const world = new World(engine, def);
      onTestFinished(() => world.dispose());
      return world;
    };
    declare({ id, engine, createWorld, limits: ENGINES[id].limits });
  });
}

/** Declares the same tests once for every engine. Worlds are disposed after each test. */
export const onEveryEngine = (declare) => onEngines(ENGINE_IDS, declare);

/** The same, for the engines that declare a capability. */
export const onEnginesWith = (capability, declare) =>
  onEngines(
    ENGINE_IDS.filter((id) => ENGINES[id].capabilities.includes(capability)),
    declare,
  );

/** The same, for tests of rules that do not depend on the engine. */
export const onDefaultEngine = (declare) => onEngines([DEFAULT_ENGINE], declare);

export const G = 9.81;
export const WEIGHTLESS = { gravity: [0, 0, 0] };

export const box = (x = 1, y = x, z = x) => ({ type: 'box', size: [x, y, z] });
export const sphere = (radius = 0.5) => ({ type: 'sphere', radius });
export const hull = (...corners) => ({ type: 'hull', points: new Float32Array(corners.flat()) });

/** The corners of a box, as one hull of a compound. */
export const block = (min, max) =>
  Float32Array.from(
    { length: 24 },
    (_, i) => ((Math.floor(i / 3) >> (i % 3)) & 1 ? max : min)[i % 3],
  );
export const part = (shape, position = [0, 0, 0], rotation = [0, 0, 0, 1]) => ({
  shape,
  position,
  rotation,
});
export const ofParts = (...parts) => ({ type: 'compound', parts });
/** A bystander so thin that, at `auto`, some engines run the whole world in smaller units. */
export const addSpeck = (world) =>
  world.addBody({ shape: box(0.015), position: [0, 5, 5], gravityScale: 0 });
export const compound = (...hulls) => compoundOfHulls(hulls);

/** A hull like a coin, whose two large faces have this many corners. */
export const disc = (corners, radius, height) =>
  hull(
    ...Array.from({ length: corners }, (_, i) => (2 * Math.PI * i) / corners).flatMap((angle) =>
      [-height / 2, height / 2].map((y) => [radius * Math.cos(angle), y, radius * Math.sin(angle)]),
    ),
  );

export const addGround = (world, def = {}) =>
  world.addBody({ shape: { type: 'plane' }, motion: 'static', restitution: 1, ...def });

/** A flat square of one-metre cells about the origin. */
export function flatMesh(cells, { reversed = false } = {}) {
  const positions = [];
  const indices = [];
  for (let z = 0; z <= cells; z++) {
    for (let x = 0; x <= cells; x++) {
      positions.push(x - cells / 2, 0, z - cells / 2);
      const [near, far] = [z * (cells + 1) + x, (z + 1) * (cells + 1) + x];
      if (x < cells && z < cells) indices.push(near, far, near + 1, near + 1, far, far + 1);
    }
  }
  if (reversed) indices.reverse();
  return {
    type: 'mesh',
    positions: new Float32Array(positions),
    indices: new Uint32Array(indices),
  };
}

/** Steps for some seconds of simulated time, calling `after` after each step. */
export function simulate(world, seconds, after = () => {}) {
  for (let step = 0; step < Math.round(seconds / world.def.timestep); step++) {
    world.step();
    after();
  }
}

export function awakeCount(world) {
  return world.writePoses(new Float32Array(world.slotCount * 8));
}
