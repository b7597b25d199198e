import type { JSX } from 'preact';
import type { Body, Id } from '../../../../core/document/document';
import type { Edit } from '../../../../core/document/edit';
import type { Property } from '../../../editor/inspector/property';
import { PropertyFields } from '../../../editor/inspector/property-fields';
import type { SceneEditor } from '../scene-editor';

interface Props<Rig extends Body> {
  editor: SceneEditor;
  /** Of the rig's main body. */
  id: Id;
  isRig: (body: Body | undefined) => body is Rig;
  properties: readonly Property<Rig, Edit>[];
}

/** The fields of one rig. Each makes a whole edit, since it may touch all of the rig's parts. */
export function RigFields<Rig extends Body>({
  editor,
  id,
  isRig,
  properties,
}: Props<Rig>): JSX.Element {
  return (
    <PropertyFields
      properties={properties}
      items={() => [editor.bodyOf(id)].filter(isRig)}
      onChange={(label, edits) => {
        for (const [, edit] of edits)
          editor.edit(label, edit, { select: editor.selection.ids.value });
      }}
    />
  );
}
