import type { Id, SceneDocument } from '../../../../core/document/document';
import type { Edit } from '../../../../core/document/edit';
import { InputError } from '../../../../core/document/input-error';
import type { SandboxController } from '../controller';

/** From the selected ids, gives an edit and the id of what to select after it. Throws InputError. */
export type Rigging = (document: SceneDocument, ids: readonly Id[]) => Edit & { id: Id };

/** A rig is fitted to its bodies as they start, so the take goes back there. */
export function makeRig(
  sandbox: SandboxController,
  notify: (text: string) => void,
  label: string,
  rigging: Rigging,
): void {
  const { editor } = sandbox;
  try {
    const { id, ...edit } = rigging(editor.settled, [...editor.selection.ids.value]);
    if (editor.edit(label, edit, { select: [id] }) && !sandbox.isAtStart.value) sandbox.reset();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    notify(error.message);
  }
}
