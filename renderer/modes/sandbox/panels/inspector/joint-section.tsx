import { Move3d, Unlink } from 'lucide-preact';
import type { JSX } from 'preact';
import { type Body, type Id, type Joint, jointsOf } from '../../../../../core/document/document';
import { bodyMass } from '../../../../../core/document/solids';
import { capitalized } from '../../../../../core/text/words';
import { PropertyFields } from '../../../../editor/inspector/property-fields';
import { IconButton } from '../../../../ui/icon-button';
import type { SandboxParts } from '../../parts';
import { jointProperties } from './joint-properties';
import { JointTerms } from './joint-terms';

/** A body with more joints than this shows only their titles. */
const MAX_OPEN = 4;
const MAX_LISTED = 50;

export function JointFields({
  parts,
  ids,
}: {
  parts: SandboxParts;
  ids: readonly Id[];
}): JSX.Element {
  const { editor } = parts.sandbox;
  const massOf = ({ a }: Joint): number => {
    const body = editor.bodyOf(a);
    return body ? bodyMass(body, editor.settled.assets) : 1;
  };
  const only = (): Joint | undefined =>
    ids.length === 1 ? editor.settled.joints.get(ids[0]) : undefined;
  return (
    <>
      <PropertyFields
        properties={jointProperties(massOf)}
        items={() => ids.flatMap((id) => editor.settled.joints.get(id) ?? [])}
        onChange={(label, patches) =>
          editor.edit(label, { update: patches.map(([{ id }, patch]) => ({ ...patch, id })) })
        }
      />
      {only()?.type === 'general' && (
        <JointTerms
          joint={only}
          onChange={(label, fields) => editor.edit(label, { update: [{ ...fields, id: ids[0] }] })}
        />
      )}
    </>
  );
}

export function JointsOfBody({
  parts,
  body,
}: {
  parts: SandboxParts;
  body: Body;
}): JSX.Element | null {
  const { editor } = parts.sandbox;
  const joints = jointsOf(editor.settled, body.id);
  if (joints.length === 0) return null;
  function showHandle(id: Id): void {
    editor.selection.set([id]);
    parts.tools.choose('select');
  }
  return (
    <>
      <h3>Joints</h3>
      {joints.slice(0, MAX_LISTED).map(({ id, type, a, b }) => (
        <div key={id} class="joint fields">
          <div class="with-button">
            <strong>
              {capitalized(type)} to{' '}
              {editor.settled.entities.get((a === body.id ? b : a) ?? -1)?.name ?? 'the world'}
            </strong>
            <IconButton icon={Move3d} label="Select the joint" onClick={() => showHandle(id)} />
            <IconButton
              icon={Unlink}
              label="Remove the joint"
              onClick={() => editor.edit('Unjoin', { remove: [id] })}
            />
          </div>
          {joints.length <= MAX_OPEN && <JointFields parts={parts} ids={[id]} />}
        </div>
      ))}
      {joints.length > MAX_LISTED && <p class="note">The outliner lists all {joints.length}.</p>}
    </>
  );
}
