import type { JSX } from 'preact';
import { type Item, itemOf } from '../../../../../core/document/document';
import { bodyMass } from '../../../../../core/document/solids';
import { sumOf } from '../../../../../core/math/statistics';
import { length } from '../../../../../core/math/vectors';
import { grouped, roughly } from '../../../../../core/text/numbers';
import { counted } from '../../../../../core/text/words';
import { ActionButtons } from '../../../../actions/action-button';
import { useDraft } from '../../../../ui/use-draft';
import { ARRAY_IDS } from '../../actions/arrange';
import { jointName } from '../../editing/outline';
import type { SandboxParts } from '../../parts';

function NameField({ parts: { sandbox }, item }: { parts: SandboxParts; item: Item }): JSX.Element {
  const { editor } = sandbox;
  const shown = item.kind === 'joint' ? jointName(editor.settled, item) : item.name;
  const draft = useDraft(shown, (text) => {
    if (text.trim()) editor.edit('Rename', { update: [{ id: item.id, name: text.trim() }] });
  });
  return <input class="name-field" aria-label="Name" {...draft} />;
}

function ColorField({ sandbox, selected }: SandboxParts): JSX.Element {
  const [{ color, shape }] = selected.bodies.value;
  function paint(next: string): void {
    const update = selected.bodies.value.map(({ id }) => ({ id, color: next }));
    sandbox.editor.edit('Colour', { update }, { merge: sandbox.gesture('color') });
  }
  return (
    <input
      type="color"
      aria-label="Colour"
      title="Colour"
      value={color ?? (shape.type === 'model' ? '#ffffff' : '#2fbf5b')}
      onInput={({ currentTarget }) => paint(currentTarget.value)}
    />
  );
}

function Speed({ sandbox }: SandboxParts): JSX.Element {
  const velocity = sandbox.report.value?.selected?.state.velocity;
  return <dd data-testid="speed">{(velocity ? length(velocity) : 0).toFixed(2)} m/s</dd>;
}

/** What is selected, and what can be done with it. */
export function Summary(parts: SandboxParts): JSX.Element {
  const { editor } = parts.sandbox;
  const [bodies, joints] = [parts.selected.bodies.value, parts.selected.joints.value];
  const id = editor.selection.size === 1 ? editor.selection.active.value : undefined;
  const item = id === undefined ? undefined : (itemOf(editor.settled, id) ?? editor.bodyOf(id));
  const kg = sumOf(bodies, (body) => bodyMass(body, editor.settled.assets));
  const counts = [
    bodies.length > 0 && counted(bodies.length, 'body', 'bodies'),
    joints.length > 0 && counted(joints.length, 'joint'),
  ];

  return (
    <>
      <div class="with-button">
        {item ? (
          <NameField key={id} parts={parts} item={item} />
        ) : (
          <strong>{counts.filter(Boolean).join(', ') || 'Groups'}</strong>
        )}
        {bodies.length > 0 ? <ColorField {...parts} /> : <ActionButtons ids={['delete']} />}
      </div>
      {bodies.length > 0 && (
        <>
          <div class="actions">
            <ActionButtons ids={['push', 'pin', 'duplicate', 'delete']} />
            <dl>
              <dt>Mass</dt>
              <dd data-testid="mass">{roughly(kg)} kg</dd>
              {item?.kind === 'body' && (
                <>
                  <dt>Speed</dt>
                  <Speed {...parts} />
                </>
              )}
              {item?.kind === 'group' && (
                <>
                  <dt>Bodies</dt>
                  <dd>{grouped(bodies.length)}</dd>
                </>
              )}
            </dl>
          </div>
          <div class="actions toolbar" role="toolbar" aria-label="Arrange">
            <ActionButtons
              ids={[...ARRAY_IDS, '-', 'drop', item?.kind === 'group' ? 'ungroup' : 'group']}
            />
          </div>
          <div class="aligning">
            <span>Settle: let it fall into place</span>
            <ActionButtons ids={['settle']} />
          </div>
        </>
      )}
    </>
  );
}
