import { Color } from 'three';
import type { JSX } from 'preact';
import { paintedOf, piecePalette } from '../../../../core/document/breaking/piece-models';
import type { Body } from '../../../../core/document/document';
import { significant } from '../../../../core/math/scalars';
import { length } from '../../../../core/math/vectors';
import { grouped } from '../../../../core/text/numbers';
import { ActionButtons } from '../../../actions/action-button';
import type { BodyProperty } from '../panels/inspector/body-properties';
import type { SandboxParts } from '../parts';
import { FRACTURE, GLUE } from './properties';

interface Props extends SandboxParts {
  fieldsOf: (properties: readonly BodyProperty[]) => JSX.Element;
}

function InnerColor({ sandbox, selected, body }: SandboxParts & { body: Body }): JSX.Element {
  const { editor } = sandbox;
  const [r, g, b] = piecePalette(paintedOf(body), editor.settled.assets).materials.at(-1)
    ?.color ?? [1, 1, 1];
  function paint(color: string): void {
    const update = selected.bodies.value.flatMap(({ id, fracture }) =>
      fracture ? { id, fracture: { ...fracture, color } } : [],
    );
    editor.edit('Inner colour', { update }, { merge: sandbox.gesture('inner color') });
  }
  return (
    <label class="with-button">
      Inner colour
      <input
        type="color"
        value={`#${new Color(r, g, b).getHexString()}`}
        onChange={({ currentTarget }) => paint(currentTarget.value)}
      />
    </label>
  );
}

function dropWords(strength: number, gravity: number): string {
  const metres = strength ** 2 / (2 * gravity);
  const [value, unit] = metres < 1 ? [100 * metres, 'cm'] : [metres, 'm'];
  return `It survives a drop of up to ${grouped(significant(value, 2))} ${unit}.`;
}

export function BreakingSection({ fieldsOf, ...parts }: Props): JSX.Element {
  const bodies = parts.selected.bodies.value;
  const breakable = bodies.find(({ fracture }) => fracture);
  const strength = bodies.length === 1 ? breakable?.fracture?.strength : undefined;
  const gravity = length(parts.sandbox.settings.value.gravity);
  return (
    <>
      <h3>Breaking</h3>
      <div class="actions toolbar" role="toolbar" aria-label="Breaking">
        <ActionButtons ids={['fracture', 'exploded-view', '-', 'glue', 'glue-to-ground']} />
      </div>
      {fieldsOf(FRACTURE)}
      {strength !== undefined && gravity > 0 && <p class="note">{dropWords(strength, gravity)}</p>}
      {breakable && <InnerColor {...parts} body={breakable} />}
      {fieldsOf(GLUE)}
    </>
  );
}
