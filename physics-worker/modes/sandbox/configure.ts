import { add } from '../../../core/math/vectors';
import type { Edit } from '../../../core/contracts/sandbox/commands';
import type { Bench } from './bench';
import { terrainKey } from './catalog';
import { piecesIn } from './moment';

/** Sets what the Scene panel has. On new terrain, free bodies keep their height above the ground. */
export function configure(bench: Bench, edit: Extract<Edit, { type: 'configure' }>): void {
  const { layout, ground } = bench;
  const { gravity = layout.gravity, terrain = layout.terrain, rain = layout.rain } = edit;
  const { engineSettings = layout.engineSettings ?? {} } = edit;
  const { accuracy = layout.accuracy, substeps = layout.substeps } = edit;
  const tied = new Set(layout.ties.flatMap(({ a, b }) => [a, b]));
  const reshapes = terrainKey(terrain ?? undefined) !== terrainKey(layout.terrain);
  const riders = (reshapes ? piecesIn(bench) : [])
    .filter(({ key, def }) => def.motion === 'dynamic' && !tied.has(key))
    .map((piece) => {
      const state = bench.stateOf(piece.key);
      const places =
        piece.role === 'scene' ? [state.position, piece.def.position] : [state.position];
      return { piece, state, places, before: places.map(([x, , z]) => ground.heightAt(x, z)) };
    });

  bench.setLayout({
    gravity,
    accuracy,
    substeps: substeps ?? undefined,
    engineSettings: Object.keys(engineSettings).length > 0 ? engineSettings : undefined,
    terrain: terrain ?? undefined,
    rain: rain ?? undefined,
  });

  for (const { piece, state, places, before } of riders) {
    const [now, start = piece.def.position] = places.map((place, i) => {
      const after = ground.heightAt(place[0], place[2]);
      return after === undefined ? place : add(place, [0, after - (before[i] ?? 0), 0]);
    });
    bench.put({ ...piece, def: { ...piece.def, position: start } }, { ...state, position: now });
  }
}
