import type { SceneDocument } from '../../../core/document/document';
import type { Edit } from '../../../core/document/edit';
import { withColliders } from '../../../core/document/operations/colliders';
import type { Shell } from '../../app/shell';
import { withSolidWorker } from '../../physics/make-solid';

/** Works out an edit's colliders, with progress and Cancel. Undefined if it is not to be made after all. */
export async function prepareEdit(
  shell: Shell,
  document: SceneDocument,
  edit: Edit,
): Promise<Edit | undefined> {
  const stop = new AbortController();
  const work = withSolidWorker(
    stop.signal,
    (share) => shell.setShare(share),
    (make) => withColliders(document, edit, (model, quality) => make({ model, quality })),
  );
  try {
    return await shell.during('Making the collider', work, () => stop.abort());
  } catch (error) {
    if (!stop.signal.aborted)
      shell.notify(`The collider could not be made. ${(error as Error).message}`);
    return undefined;
  }
}
