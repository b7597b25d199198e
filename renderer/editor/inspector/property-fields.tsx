import { Fragment, type JSX } from 'preact';
import { Choice } from '../../ui/choice';
import { NumberRow } from '../../ui/number-row';
import { Switch } from '../../ui/switch';
import { patchesOf, type Property, sharedValues } from './property';
import { TextRow } from '../../ui/text-row';

interface Props<Item, Patch> {
  properties: readonly Property<Item, Patch>[];
  /** Asked again for each change, so that none is made from values that are a render old. */
  items: () => readonly Item[];
  /** Fewer items that have all the same values among them, so that thousands are shown quickly. */
  samples?: readonly Item[];
  onChange: (label: string, patches: [Item, Patch][]) => void;
}

function fieldOf<Item, Patch>(
  property: Property<Item, Patch>,
  shown: readonly Item[],
  { items, onChange }: Props<Item, Patch>,
): JSX.Element | null {
  const { label, appliesTo } = property;
  const among = (all: readonly Item[]): readonly Item[] =>
    appliesTo ? all.filter(appliesTo) : all;
  const applicable = among(shown);
  if (applicable.length === 0) return null;
  const setter =
    <V,>(access: Parameters<typeof patchesOf<Item, V, Patch>>[0]) =>
    (part: number, value: V): void =>
      onChange(label, patchesOf(access, among(items()), part, value));

  switch (property.control) {
    case 'numbers': {
      const values = sharedValues(applicable, property.get);
      return <NumberRow key={label} {...property} values={values} onChange={setter(property)} />;
    }
    case 'choice': {
      const [value] = sharedValues(applicable, property.get);
      const set = setter<string | undefined>(property);
      return (
        <Fragment key={label}>
          {property.showsLabel && <span class="caption">{label}</span>}
          <Choice keepsFocus {...property} value={value} onChange={(next) => set(0, next)} />
        </Fragment>
      );
    }
    case 'text': {
      const [[text], set] = [sharedValues(applicable, property.get), setter<string>(property)];
      const placeholder = text === undefined ? 'mixed' : property.placeholder;
      return (
        <TextRow
          key={label}
          {...{ label, placeholder }}
          text={text ?? ''}
          onChange={(next) => set(0, next)}
        />
      );
    }
    case 'switches': {
      const [values, set] = [sharedValues(applicable, property.get), setter(property)];
      if (!property.parts)
        return (
          <Switch key={label} label={label} checked={values[0]} onChange={(on) => set(0, on)} />
        );
      return (
        <div key={label} class="numbers choice">
          <span>{label}</span>
          {property.parts.map((part, i) => (
            <button
              key={part}
              aria-label={`${label} ${part}`}
              aria-pressed={values[i] ?? 'mixed'}
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => set(i, !values[i])}
            >
              {part}
            </button>
          ))}
        </div>
      );
    }
  }
}

/** The fields of a table of properties, for any number of items at once. */
export function PropertyFields<Item, Patch>(props: Props<Item, Patch>): JSX.Element {
  const shown = props.samples ?? props.items();
  return <>{props.properties.map((property) => fieldOf(property, shown, props))}</>;
}
