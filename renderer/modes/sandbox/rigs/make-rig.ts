import type { Id, SceneDocument } from '../../../../core/document/document';
import { InputError } from '../../../../core/document/input-error';
import type { RigEdit } from '../../../../core/document/operations/rigs/rig-edit';
import type { SandboxController } from '../controller';

/** From the selected ids. Throws InputError. */
export type Rigging = (document: SceneDocument, ids: readonly Id[]) => RigEdit;

/** A rig is fitted to its bodies as they start, so the take goes back there. */
export function makeRig(
  sandbox: SandboxController,
  notify: (text: string) => void,
  label: string,
  rigging: Rigging,
): void {
  const { editor } = sandbox;
  try {
    const { id, warning, ...edit } = rigging(editor.settled, [...editor.selection.ids.value]);
    if (!editor.edit(label, edit, { select: [id] })) return;
    if (warning) notify(warning);
    if (!sandbox.isAtStart.value) sandbox.reset();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    notify(error.message);
  }
}
