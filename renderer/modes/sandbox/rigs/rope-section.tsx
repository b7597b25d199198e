import type { JSX } from 'preact';
import type { SceneDocument } from '../../../../core/document/document';
import type { Edit } from '../../../../core/document/edit';
import { ropeLineEdit, ropeTypeEdit } from '../../../../core/document/operations/rigs/rope';
import { ROPE_LINKS, ROPE_TYPES } from '../../../../core/document/rig-schema';
import { lineOf, type RopeLine } from '../../../../core/document/rigs/lay-rope';
import { isRope, type Rope, strandOf } from '../../../../core/document/rigs/rope';
import { MAX_DISTANCE, MIN_EXTENT } from '../../../../core/document/schema-values';
import { vec3At } from '../../../../core/math/vectors';
import { capitalized } from '../../../../core/text/words';
import type { NumbersProperty, Property } from '../../../editor/inspector/property';
import type { SandboxParts } from '../parts';
import { RigFields } from './rig-fields';

type Numbers = NumbersProperty<Rope, Edit>;

function propertiesIn(document: () => SceneDocument): Property<Rope, Edit>[] {
  function numbers(
    field: Pick<Numbers, 'label' | 'range' | 'unit' | 'decimals'>,
    get: (line: RopeLine) => readonly number[],
    set: (values: readonly number[], line: RopeLine) => Partial<RopeLine>,
  ): Numbers {
    const lineFrom = (first: Rope): RopeLine => lineOf(strandOf(document(), first));
    return {
      ...{ control: 'numbers', ...field },
      get: (first) => get(lineFrom(first)),
      set: (values, first) => ropeLineEdit(document(), first, set(values, lineFrom(first))),
    };
  }
  const place = { unit: 'm', range: [-MAX_DISTANCE, MAX_DISTANCE] } as const;
  return [
    {
      control: 'choice',
      label: 'Rope or chain',
      options: ROPE_TYPES.map((value) => ({ value, label: capitalized(value) })),
      get: ({ rope }) => [rope.type],
      set: ([type], first) => ropeTypeEdit(document(), first, type === 'chain' ? type : 'rope'),
    },
    numbers(
      { label: 'Length', unit: 'm', range: [MIN_EXTENT, MAX_DISTANCE] },
      ({ length }) => [length],
      ([length]) => ({ length }),
    ),
    numbers(
      { label: 'Thickness', unit: 'm', decimals: 3, range: [2 * MIN_EXTENT, 100] },
      ({ radius }) => [2 * radius],
      ([across]) => ({ radius: across / 2 }),
    ),
    numbers(
      { label: 'Links', decimals: 0, range: ROPE_LINKS },
      ({ links }) => [links],
      ([links]) => ({ links: Math.round(links) }),
    ),
    numbers(
      { label: 'From', ...place },
      ({ ends }) => ends[0],
      (from, { ends }) => ({ ends: [vec3At(from, 0), ends[1]] }),
    ),
    numbers(
      { label: 'To', ...place },
      ({ ends }) => ends[1],
      (to, { ends }) => ({ ends: [ends[0], vec3At(to, 0)] }),
    ),
  ];
}

export function RopeSection({ parts, first }: { parts: SandboxParts; first: Rope }): JSX.Element {
  const { editor } = parts.sandbox;
  return (
    <>
      <h3>{capitalized(first.rope.type)}</h3>
      <RigFields
        editor={editor}
        id={first.id}
        isRig={isRope}
        properties={propertiesIn(() => editor.document.value)}
      />
    </>
  );
}
