import type { Version1 } from '../../../../core/contracts/sandbox/version-1-commands';
import { terrainKey } from '../../../../core/document/terrain';
import { heightKeeper, keepingHeights } from '../keep-heights';
import { bodiesIn } from '../snapshot';
import type { WorldSync } from '../world-sync';

/** On new terrain, free bodies keep their height above the ground, now and at the start. */
export function configure(sync: WorldSync, edit: Version1<'configure'>): void {
  const old = sync.settings;
  const { gravity = old.gravity, terrain = old.terrain, rain = old.rain } = edit;
  const { engineSettings = old.engineSettings } = edit;
  const settings = {
    ...old,
    gravity,
    engineSettings,
    terrain: terrain ?? undefined,
    rain: rain ?? undefined,
  };
  const set = (): void => sync.setDocument({ ...sync.document, settings });
  if (terrainKey(settings.terrain) === terrainKey(old.terrain)) return set();

  const starts = bodiesIn(sync)
    .filter(({ role, def }) => role === 'scene' && def.motion === 'dynamic')
    .filter(({ id }) => sync.joints.of(id).length === 0)
    .map((body) => ({ body, lifted: heightKeeper(sync, body.def.position) }));
  keepingHeights(sync, set);
  for (const { body, lifted } of starts)
    sync.put({ ...body, def: { ...body.def, position: lifted() } });
}
