import { bodiesOf, type Id, type SceneDocument } from '../../document';
import type { Edit } from '../../edit';
import { PLANE } from '../../scenes';

/** A model file that is opened as a scene has no ground, and a rig that is all of it would fall for ever. */
export function groundFor(
  document: SceneDocument,
  rigged: ReadonlySet<Id>,
): Pick<Edit, 'settings'> {
  const hasNone =
    !document.settings.terrain && bodiesOf(document).every(({ id }) => rigged.has(id));
  return hasNone ? { settings: { terrain: PLANE } } : {};
}
