import type { JSX } from 'preact';
import type { SceneDocument } from '../../../../core/document/document';
import type { Edit } from '../../../../core/document/edit';
import { ragdollSettingsEdit } from '../../../../core/document/operations/rigs/ragdoll';
import { MAX_RAGDOLL_TIME, type RagdollSettings } from '../../../../core/document/rig-schema';
import { characterOf, isRagdoll, type Ragdoll } from '../../../../core/document/rigs/ragdoll';
import type { Property } from '../../../editor/inspector/property';
import type { SandboxParts } from '../parts';
import { RigFields } from './rig-fields';

const WHEN = [
  { value: 'start', label: 'At once' },
  { value: 'time', label: 'At a time' },
  { value: 'hit', label: 'When hit' },
];
const SETTINGS: Partial<Record<string, Partial<RagdollSettings>>> = {
  start: { limpAt: 0 },
  time: { limpAt: 1 },
  hit: { limpAt: undefined, limpWhenHit: true },
};

const isTimed = ({ ragdoll }: Ragdoll): boolean => Boolean(ragdoll.limpAt);
const hasClip = ({ ragdoll }: Ragdoll): boolean => ragdoll.clip !== undefined;

function propertiesIn(document: () => SceneDocument): Property<Ragdoll, Edit>[] {
  const edit = (root: Ragdoll, change: Partial<RagdollSettings> = {}): Edit =>
    ragdollSettingsEdit(document(), root, change);
  const seconds = (
    key: 'clipStart' | 'limpAt',
    label: string,
    appliesTo: typeof isTimed,
  ): Property<Ragdoll, Edit> => ({
    control: 'numbers',
    ...{ label, unit: 's', range: [0, MAX_RAGDOLL_TIME], appliesTo },
    get: ({ ragdoll }) => [ragdoll[key] ?? 0],
    set: ([value], root) => edit(root, { [key]: value }),
  });
  const flag = (
    key: 'loops' | 'limpWhenHit',
    label: string,
    appliesTo: typeof isTimed,
  ): Property<Ragdoll, Edit> => ({
    control: 'switches',
    label,
    appliesTo,
    get: ({ ragdoll }) => [ragdoll[key]],
    set: ([on], root) => edit(root, { [key]: on }),
  });
  return [
    flag('loops', 'Loop the clip', hasClip),
    seconds('clipStart', 'Start the clip from', hasClip),
    {
      control: 'choice',
      label: 'Goes limp',
      showsLabel: true,
      options: WHEN,
      get: ({ ragdoll: { limpAt } }) => [
        limpAt === undefined ? 'hit' : limpAt > 0 ? 'time' : 'start',
      ],
      set: ([when = ''], root) => edit(root, SETTINGS[when]),
    },
    seconds('limpAt', 'Limp at', isTimed),
    flag('limpWhenHit', 'Or sooner, when hit', isTimed),
  ];
}

export function RagdollSection({
  parts,
  root,
}: {
  parts: SandboxParts;
  root: Ragdoll;
}): JSX.Element {
  const { editor } = parts.sandbox;
  const clips = characterOf(root.ragdoll, editor.settled.assets)?.clips ?? [];
  /** One that is limp from the start would never get to play it. */
  function play(name: string): void {
    const waits = name !== '' && root.ragdoll.limpAt === 0;
    const change = { clip: name || undefined, clipStart: 0, ...(waits && SETTINGS.hit) };
    editor.edit('Clip', ragdollSettingsEdit(editor.settled, root, change));
  }
  return (
    <>
      <h3>Ragdoll</h3>
      {clips.length > 0 && (
        <label class="clip-choice">
          <span>Clip</span>
          <select
            value={root.ragdoll.clip ?? ''}
            onChange={({ currentTarget }) => play(currentTarget.value)}
          >
            <option value="">None</option>
            {clips.map(({ name }) => (
              <option key={name} value={name}>
                {name}
              </option>
            ))}
          </select>
        </label>
      )}
      <RigFields
        editor={editor}
        id={root.id}
        isRig={isRagdoll}
        properties={propertiesIn(() => editor.settled)}
      />
    </>
  );
}
