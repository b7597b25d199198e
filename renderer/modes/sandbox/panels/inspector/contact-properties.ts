// How a body or one of its colliders meets others: its contact rules and its collision systems.
import type { SceneCollider } from '../../../../../core/document/schema';
import { COMBINE_RULES, type CollisionFilter } from '../../../../../core/physics/colliders';
import { MAX_FRICTION } from '../../../../../core/physics/defs';
import { capitalized } from '../../../../../core/text/words';
import type { Property } from '../../../../editor/inspector/property';

type Filtered = Pick<SceneCollider, 'filter'>;
type Rules = Pick<
  SceneCollider,
  'friction' | 'staticFriction' | 'frictionCombine' | 'restitutionCombine'
>;

const SHORT_NAMES: Partial<Record<string, string>> = {
  average: 'Mean',
  minimum: 'Min',
  maximum: 'Max',
  multiply: 'Product',
};
const RULES = [
  { value: '', label: 'Auto', hint: 'The rule of what it meets, if that has one' },
  ...COMBINE_RULES.map((value) => ({
    value,
    label: SHORT_NAMES[value] ?? value,
    hint: capitalized(value),
  })),
];

function rule(
  key: 'frictionCombine' | 'restitutionCombine',
  label: string,
): Property<Rules, Partial<Rules>> {
  return {
    control: 'choice',
    label,
    showsLabel: true,
    options: RULES,
    get: (item) => [item[key] ?? ''],
    set: ([value]) => ({ [key]: COMBINE_RULES.find((known) => known === value) }),
  };
}

function systems(
  key: keyof CollisionFilter,
  label: string,
  placeholder: string,
): Property<Filtered, Filtered> {
  return {
    control: 'text',
    label,
    placeholder,
    get: ({ filter }) => [filter?.[key]?.join(', ') ?? ''],
    set([text], { filter }) {
      const names = text
        .split(',')
        .map((name) => name.trim())
        .filter(Boolean);
      const lists = Object.entries({ ...filter, [key]: names }).filter(
        ([name]) => name !== key || names.length > 0,
      );
      return { filter: lists.length > 0 ? Object.fromEntries(lists) : undefined };
    },
  };
}

/** Names, with commas between them. */
export const FILTER: readonly Property<Filtered, Filtered>[] = [
  systems('systems', 'In systems', 'none'),
  systems('collideWith', 'Meets only', 'all'),
  systems('notCollideWith', 'Never meets', 'none'),
];

/** `friction` is what an item without its own has. */
export const contactRules = (friction = 0): Property<Rules, Partial<Rules>>[] => [
  {
    control: 'numbers',
    label: 'Static friction',
    range: [0, MAX_FRICTION],
    get: (item) => [item.staticFriction ?? item.friction ?? friction],
    set: ([value], item) => ({
      staticFriction: value === (item.friction ?? friction) ? undefined : value,
    }),
  },
  rule('frictionCombine', 'Friction of a pair'),
  rule('restitutionCombine', 'Bounce of a pair'),
];
