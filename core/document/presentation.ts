import { sameData } from '../collections/same-data';
import type { Change } from './change';
import type { SceneSettings } from './document';

/** The settings that say how a scene is seen, and have no part in how it moves. */
export type Presentation = Pick<SceneSettings, 'cameras' | 'environment'>;

export const presentationOf = ({ cameras, environment }: Presentation): Presentation => ({
  cameras,
  environment,
});

/** Settings or a scene, with this presentation in place of its own. */
export function presented<T extends Presentation>(settings: T, presentation: Presentation): T {
  const fields = Object.entries<unknown>({ ...settings, ...presentation });
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined)) as T;
}

export function changesOnlyPresentation(before: SceneSettings, change: Change): boolean {
  const { put, remove, settings } = change;
  if (!settings || put.length + remove.length > 0) return false;
  const none = presentationOf({});
  return sameData(presented(settings, none), presented(before, none));
}
