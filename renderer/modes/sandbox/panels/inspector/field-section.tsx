import type { JSX } from 'preact';
import type { Group, Id } from '../../../../../core/document/document';
import { FIELD_NAMES, withStrengthKey } from '../../../../../core/document/operations/volumes';
import type { Field, FieldType } from '../../../../../core/document/volume-schema';
import { ActionButtons } from '../../../../actions/action-button';
import { ListFields } from '../../../../editor/inspector/list-fields';
import { PropertyFields } from '../../../../editor/inspector/property-fields';
import { VOLUME_IDS } from '../../actions/volumes';
import type { SandboxParts } from '../../parts';
import { EMITTER, fieldProperties, keyProperties, keyTitle } from './field-properties';

const NOTES: Record<FieldType, string> = {
  wind: 'It blows along its arrows, and moves light, broad things most.',
  attractor: 'It pulls everything alike. Below 0 it pushes.',
  vortex: 'It carries things round and up. Below 0 it turns the other way.',
  blast: 'It gives this speed in its middle, and none at its edge.',
  water: 'Whatever is less dense floats.',
};

/** A row of buttons that add a field or an emitter. */
export function AddVolumes(): JSX.Element {
  return (
    <div class="actions toolbar" role="toolbar" aria-label="Fields and emitters">
      <ActionButtons ids={VOLUME_IDS} />
    </div>
  );
}

/** Of one group, if it is a field or an emitter. */
export function FieldSection({ parts, id }: { parts: SandboxParts; id: Id }): JSX.Element | null {
  const { editor } = parts.sandbox;
  const now = (): Group => editor.document.value.entities.get(id) as Group;
  const change = (label: string, fields: Partial<Group>): unknown =>
    editor.edit(label, { update: [{ ...fields, id }] });
  const { field, emitter } = now();

  if (emitter)
    return (
      <>
        <h3>Emitter</h3>
        <PropertyFields
          properties={EMITTER}
          items={() => [now().emitter ?? emitter]}
          onChange={(label, [[old, patch]]) => change(label, { emitter: { ...old, ...patch } })}
        />
        <p class="note">It makes copies of the bodies that are in it in the outliner.</p>
      </>
    );
  if (!field) return null;

  const latest = (): Field => now().field ?? field;
  return (
    <>
      <h3>{FIELD_NAMES[field.type]}</h3>
      <PropertyFields
        properties={fieldProperties(field.type)}
        items={() => [latest()]}
        onChange={(label, [[old, patch]]) => change(label, { field: { ...old, ...patch } })}
      />
      <p class="note">{NOTES[field.type]}</p>
      <ListFields
        noun="strength key"
        items={() => latest().keyframes ?? []}
        titleOf={(key) => keyTitle(field.type, key)}
        properties={keyProperties(field.type)}
        extended={() => withStrengthKey(latest(), parts.keying.time)}
        onChange={(label, keys) => {
          const keyframes = keys.length > 0 ? keys.toSorted((a, b) => a.t - b.t) : undefined;
          change(label, { field: { ...latest(), keyframes } });
        }}
      />
    </>
  );
}
