import picomatch from 'picomatch/posix.js';
import { bodyOf, type Id, type SceneDocument, withDescendants } from '../../document/document';
import { applyEdit } from '../../document/edit';
import { InputError } from '../../document/input-error';
import { withColliders } from '../../document/operations/colliders';
import { toDocument, toSceneData } from '../../document/scene-data';
import type { Tools } from '../files/tools';
import { solidMaker } from './load-colliders';
import type { LoadedScene } from './read-scene';

/** A group stands for all that is in it. */
function matching(document: SceneDocument, glob: string): Id[] {
  // A name is no path, so `*` also matches a slash.
  const isMatch = glob === '' ? () => false : picomatch(glob, { dot: true, bash: true });
  const ids = [...document.entities.values()]
    .filter(({ name }) => isMatch(name))
    .flatMap(({ id, kind }) => (kind === 'group' ? withDescendants(document, [id]) : id))
    .filter((id) => bodyOf(document, id));
  if (ids.length === 0) throw new InputError(`no body is named like "${glob}"`);
  return ids;
}

/** Makes dynamic the bodies whose names match, each with the collider that suits it. */
export async function freeBodies(
  loaded: LoadedScene,
  globs: readonly string[],
  tools: Tools,
): Promise<LoadedScene> {
  if (loaded.hasPhysics) {
    const warning = 'Its own physics decides what moves, so no body is set free.';
    return { ...loaded, warnings: [...(loaded.warnings ?? []), warning] };
  }
  const before = toDocument(loaded.scene, loaded.assets);
  const ids = new Set(globs.flatMap((glob) => matching(before, glob)));
  const update = [...ids].map((id) => ({ id, motion: 'dynamic' as const }));
  const { document } = applyEdit(
    before,
    await withColliders(before, { update }, solidMaker(tools)),
  );
  return { ...loaded, scene: toSceneData(document), assets: new Map(document.assets) };
}
