import { add, type Vec3 } from '../../../core/math/vectors';
import { bodiesIn } from './snapshot';
import type { WorldSync } from './world-sync';

/** Call it before the terrain changes. What it returns then gives the place as high above the new. */
export function heightKeeper({ ground }: WorldSync, place: Vec3): () => Vec3 {
  const before = ground.heightAt(place[0], place[2]) ?? 0;
  return () => {
    const after = ground.heightAt(place[0], place[2]);
    return after === undefined ? place : add(place, [0, after - before, 0]);
  };
}

/** Free bodies keep their height above the ground while `reshape` changes the terrain. */
export function keepingHeights(sync: WorldSync, reshape: () => void): void {
  const riders = bodiesIn(sync)
    .filter(({ id, def }) => def.motion === 'dynamic' && sync.joints.of(id).length === 0)
    .map(({ id }) => {
      const state = sync.stateOf(id);
      return { id, state, lifted: heightKeeper(sync, state.position) };
    });
  reshape();
  for (const { id, state, lifted } of riders)
    if (sync.has(id)) sync.put(sync.body(id), { ...state, position: lifted() });
}
