// Hands the Sandbox's moments to the writers of motion files.
import { Color } from 'three';
import { dryLandHeights, terrainColor } from '../../../core/document/terrain-colors';
import type { SceneTerrain } from '../../../core/document/schema';
import {
  createMotionWriter,
  type MotionBody,
  type MotionFormat,
  type MotionSetting,
} from '../../../core/formats/motion-writers';
import type { Catalog } from './catalog';
import type { Moment, Piece } from './moment';

function terrainFor(catalog: Catalog, terrain: SceneTerrain): MotionSetting['terrain'] {
  if (terrain.type === 'mesh')
    return { type: 'model', model: catalog.asset(terrain.file, 'model'), placement: terrain };
  const mesh = catalog.terrainCollider(terrain);
  if (mesh.type !== 'mesh') return { type: 'plane' };

  const { positions } = mesh;
  const heightOf = terrain.type === 'hills' ? (y: number): number => y : dryLandHeights(positions);
  const colors = new Float32Array(positions.length);
  const color = new Color();
  for (let at = 0; at < positions.length; at += 3)
    terrainColor(heightOf(positions[at + 1]), 0, color).toArray(colors, at);
  return { type: 'mesh', mesh, colors };
}

export interface MotionExport {
  add(tick: number, moment: Moment): void;
  finish(): Promise<Uint8Array[]>;
}

export function startMotionExport(
  format: MotionFormat,
  catalog: Catalog,
  timestep: number,
  terrain: SceneTerrain | undefined,
  ticks: number,
): MotionExport {
  const writer = createMotionWriter(format, {
    timestep,
    ticks,
    assets: catalog.assets,
    terrain: terrain && format === 'glb' ? terrainFor(catalog, terrain) : undefined,
  });
  const bodies = new WeakMap<Piece, MotionBody>();
  function bodyOf(piece: Piece): MotionBody {
    const { name, shape, color } = piece.def;
    const body = bodies.get(piece) ?? { key: piece.key, name, shape, color };
    bodies.set(piece, body);
    return body;
  }
  return {
    add: (tick, { pieces, states }) =>
      writer.add(
        tick,
        Array.from(pieces, (piece) => piece && bodyOf(piece)),
        states,
      ),
    finish: () => writer.finish(),
  };
}
