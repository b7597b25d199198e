import type { JSX } from 'preact';
import type { Level } from '../../../../../core/contracts/breakout/level';
import { goalsOf } from '../../../../../core/contracts/breakout/medals';
import { WORLD_IDS, WORLD_NAMES } from '../../../../../core/contracts/breakout/worlds';
import { RANGES } from '../../../../../core/formats/levels/level-file';
import { Disclosure } from '../../../../editor/inspector/disclosure';
import { entriesFor } from '../../../../editor/inspector/entries';
import type { Property } from '../../../../editor/inspector/property';
import { PropertyFields } from '../../../../editor/inspector/property-fields';
import { worldOf } from '../../worlds/palettes';
import { withHeight } from '../edits/arrange';
import { shortened } from '../level-editor';
import type { SetEditor } from '../set-editor';

type LevelProperty = Property<Level, Partial<Level>>;

const { number, flag, choice } = entriesFor<Level>();

const text = (
  key: 'name' | 'author' | 'hint',
  label: string,
  placeholder?: string,
): LevelProperty => ({
  control: 'text',
  label,
  placeholder,
  get: (level) => [level[key] ?? ''],
  set: ([typed]) => ({ [key]: key === 'hint' && typed === '' ? undefined : shortened(typed) }),
});

const PROPERTIES: readonly LevelProperty[] = [
  text('name', 'Name', 'Unnamed'),
  text('author', 'Author'),
  text('hint', 'Hint', 'Shown before the serve'),
  {
    ...choice(
      'world',
      'World',
      WORLD_IDS.map((value) => ({ value, label: WORLD_NAMES[value] })),
    ),
    get: (level) => [worldOf(level)],
  },
  number('par', 'Par time', RANGES.par, {
    unit: 's',
    decimals: 0,
    get: (level) => [goalsOf(level).par],
  }),
  number('targetScore', 'Score for a medal', RANGES.targetScore, {
    decimals: 0,
    get: (level) => [goalsOf(level).targetScore],
  }),
  flag('hasField', 'The player can push and pull'),
];

const COURT_PROPERTIES: readonly LevelProperty[] = [
  number('height', 'Ceiling', RANGES.height, {
    unit: 'm',
    set: ([height], level) => withHeight(level, height),
  }),
  number('ballSpeed', 'Ball speed', RANGES.ballSpeed, {
    unit: 'm/s',
    decimals: 1,
    get: ({ ballSpeed }) => [Math.round(100 * ballSpeed) / 100],
  }),
  number('ballRadius', 'Ball radius', RANGES.ballRadius, { unit: 'm' }),
  {
    control: 'numbers',
    label: 'Grid cell',
    unit: 'm',
    parts: ['width', 'height'],
    range: RANGES.cell,
    get: ({ cell }) => cell,
    set: ([width, height]) => ({ cell: [width, height] }),
  },
  number('gap', 'Gap between bricks', RANGES.gap, { unit: 'm' }),
  flag('exact', 'The same at every difficulty', { get: ({ exact = false }) => [exact] }),
];

/** A line of text for each stage, if there are several. */
function stageProperties({ bricks }: Level): LevelProperty[] {
  const count = Math.max(0, ...bricks.map(({ stage = 0 }) => stage));
  return Array.from({ length: count }, (_, index) => ({
    control: 'text',
    label: `Stage ${index + 1}`,
    placeholder: 'Shown as it opens',
    get: ({ stages }) => [stages?.at(index) ?? ''],
    set: ([typed], { stages }) => ({
      stages: Array.from({ length: count }, (_, i) =>
        i === index ? shortened(typed) : (stages?.at(i) ?? ''),
      ),
    }),
  }));
}

export function LevelFields({ editor }: { editor: SetEditor }): JSX.Element {
  const fields = {
    items: () => [editor.level.value],
    onChange: (label: string, [[, patch]]: [Level, Partial<Level>][]) =>
      editor.editLevel(label, (level) => ({ ...level, ...patch })),
  };
  return (
    <>
      <PropertyFields
        properties={[...PROPERTIES, ...stageProperties(editor.level.value)]}
        {...fields}
      />
      <Disclosure title="Court and ball">
        <PropertyFields properties={COURT_PROPERTIES} {...fields} />
      </Disclosure>
    </>
  );
}
