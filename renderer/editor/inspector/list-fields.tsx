import { Plus, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { IconButton } from '../../ui/icon-button';
import { Disclosure } from './disclosure';
import type { Property } from './property';
import { PropertyFields } from './property-fields';

/** More are only counted. */
const MAX_LISTED = 64;

interface Props<Item> {
  /** What one is called, in lower case. */
  noun: string;
  /** Asked again for each change. */
  items: () => readonly Item[];
  titleOf: (item: Item) => string;
  properties: readonly Property<Item, Partial<Item>>[];
  /** The list with a new item. */
  extended: (items: readonly Item[]) => readonly Item[];
  onChange: (label: string, items: readonly Item[]) => void;
}

/** An undefined field is left out, as it would be in a file. */
function patched<Item extends object>(item: Item, patch: Partial<Item>): Item {
  const fields = Object.entries<unknown>({ ...item, ...patch });
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined)) as Item;
}

/** A list whose items open to show their properties, and can be added and removed. */
export function ListFields<Item extends object>({
  noun,
  items,
  titleOf,
  properties,
  extended,
  onChange,
}: Props<Item>): JSX.Element {
  const shown = items();
  return (
    <>
      {shown.slice(0, MAX_LISTED).map((item, i) => (
        <div key={i} class="list-item">
          <Disclosure title={titleOf(item)}>
            <PropertyFields
              properties={properties}
              items={() => items().slice(i, i + 1)}
              onChange={(label, [[old, patch]]) =>
                onChange(label, items().with(i, patched(old, patch)))
              }
            />
          </Disclosure>
          <IconButton
            icon={Trash2}
            label={`Remove the ${noun}`}
            onClick={() => onChange(`Remove ${noun}`, items().toSpliced(i, 1))}
          />
        </div>
      ))}
      {shown.length > MAX_LISTED && <p class="note">And {shown.length - MAX_LISTED} more.</p>}
      <button class="add-item" onClick={() => onChange(`Add ${noun}`, extended(items()))}>
        <Plus size={14} aria-hidden /> Add a {noun}
      </button>
    </>
  );
}
