// Hands the Sandbox's snapshots to the writers of motion files.
import { Color } from 'three';
import { skinsOf } from '../../../core/document/rigs/skins';
import { terrainMesh } from '../../../core/document/terrain';
import { dryLandHeights, terrainColor } from '../../../core/document/terrain-colors';
import type { SceneDocument } from '../../../core/document/document';
import { sourceSceneOf } from '../../../core/formats/gltf/rewrite/source-scene';
import { isOriginal } from '../../../core/document/volumes';
import { modelNamed } from '../../../core/document/solids';
import type { SceneTerrain } from '../../../core/document/schema';
import {
  createMotionWriter,
  type MotionBody,
  type MotionFormat,
  type MotionSetting,
} from '../../../core/formats/motion-writers';
import { pieceShapes } from './breaking/piece-shapes';
import type { ColliderCache } from './collider-cache';
import type { Snapshot, LiveBody } from './snapshot';

function terrainFor(colliders: ColliderCache, terrain: SceneTerrain): MotionSetting['terrain'] {
  if (terrain.type === 'mesh')
    return { type: 'model', model: modelNamed(terrain.file, colliders.assets), placement: terrain };
  if (terrain.type === 'plane') return { type: 'plane' };

  const mesh = terrainMesh(terrain, colliders.assets);
  const { positions } = mesh;
  const heightOf = terrain.type === 'hills' ? (y: number): number => y : dryLandHeights(positions);
  const colors = new Float32Array(positions.length);
  const color = new Color();
  for (let at = 0; at < positions.length; at += 3)
    terrainColor(heightOf(positions[at + 1]), color).toArray(colors, at);
  return { type: 'mesh', mesh, colors };
}

export interface MotionExport {
  add(tick: number, snapshot: Snapshot): void;
  finish(): Promise<Uint8Array[]>;
}

/** `document` is the take's at the end of the range. */
export function startMotionExport(
  format: MotionFormat,
  colliders: ColliderCache,
  document: SceneDocument,
  options: Pick<MotionSetting, 'ticks' | 'fps' | 'camera' | 'warn'>,
): MotionExport {
  const { timestep, terrain, camera } = document.settings;
  const assets = new Map(colliders.assets);
  const shapeOfPiece = pieceShapes(colliders, assets);
  const writer = createMotionWriter(format, {
    timestep,
    camera,
    ...options,
    source: sourceSceneOf({ ...document, assets: colliders.assets }),
    assets,
    skins: skinsOf({ ...document, assets: colliders.assets }),
    terrain: terrain && format === 'glb' ? terrainFor(colliders, terrain) : undefined,
  });
  const known = new WeakMap<LiveBody, MotionBody>();
  function motionBody(live: LiveBody): MotionBody {
    const { name, shape, color, fracture } = live.def;
    const { piece } = live;
    const body = known.get(live) ?? {
      key: live.id,
      name,
      shape,
      color,
      isProp: live.role === 'scene',
      isBreakable: fracture !== undefined,
      ...(piece && {
        shape: shapeOfPiece(piece.whole.def, piece.index),
        piece: { whole: piece.whole.id, centre: piece.centre },
      }),
    };
    known.set(live, body);
    return body;
  }
  let last: { bodies: Snapshot['bodies']; described: (MotionBody | undefined)[] } | undefined;
  /** Looks up only those that have changed since the last tick. */
  function describe(bodies: Snapshot['bodies']): (MotionBody | undefined)[] {
    const before = last?.bodies;
    if (last && before === bodies) return last.described;
    const described = Array.from(bodies, (body, slot) => {
      if (body && body === before?.[slot]) return last?.described[slot];
      return body && !isOriginal(document, body.id) ? motionBody(body) : undefined;
    });
    last = { bodies, described };
    return described;
  }
  return {
    add: (tick, { bodies, states }) => writer.add(tick, describe(bodies), states),
    finish: () => writer.finish(),
  };
}
