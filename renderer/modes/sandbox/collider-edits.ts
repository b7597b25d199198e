import { awaitsCut, withCuts } from '../../../core/document/breaking/cuts';
import type { SceneDocument } from '../../../core/document/document';
import type { Edit } from '../../../core/document/edit';
import { breakablesIn, withColliders } from '../../../core/document/operations/colliders';
import { messageOf } from '../../../core/text/message-of';
import type { Shell } from '../../app/shell';
import { withSolidWorker } from '../../physics/make-solid';

/** Works out an edit's colliders and cuts, with progress and Cancel. Undefined if it is not to be made after all. */
export async function prepareEdit(
  shell: Shell,
  document: SceneDocument,
  edit: Edit,
): Promise<Edit | undefined> {
  const stop = new AbortController();
  const breakables = breakablesIn(document, edit);
  const isCutting = breakables.some((body) => awaitsCut(body, document.assets));
  const work = withSolidWorker(
    stop.signal,
    (share) => shell.setShare(share),
    async (make) => {
      const ready = await withColliders(document, edit, (model, quality) =>
        make({ model, quality }),
      );
      const { assets = document.assets } = ready;
      return {
        ...ready,
        assets: await withCuts(breakables, assets, (model, cut) => make({ model, cut })),
      };
    },
  );
  try {
    return await shell.during(
      isCutting ? 'Cutting it into pieces' : 'Making the collider',
      work,
      () => stop.abort(),
    );
  } catch (error) {
    if (!stop.signal.aborted)
      shell.notify(
        `${isCutting ? 'It could not be cut' : 'The collider could not be made'}. ${messageOf(error)}`,
      );
    return undefined;
  }
}
