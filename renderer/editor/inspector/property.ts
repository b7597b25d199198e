// A property is one entry of a table: its label, its control, and how it is read and set.
import type { Option } from '../../ui/choice';

interface Common<Item> {
  label: string;
  /** It shows if it applies to any of the selection, and sets only those. */
  appliesTo?: (item: Item) => boolean;
}

export interface NumbersProperty<Item, Patch> extends Common<Item> {
  control: 'numbers';
  unit?: string;
  range: readonly [min: number, max: number];
  decimals?: number;
  /** What each of the numbers is called, if not x, y, z and w. */
  parts?: readonly string[];
  get: (item: Item) => readonly number[];
  set: (values: readonly number[], item: Item) => Patch;
}

/** With `parts`, a row of switches. */
export interface SwitchesProperty<Item, Patch> extends Common<Item> {
  control: 'switches';
  parts?: readonly string[];
  get: (item: Item) => readonly boolean[];
  set: (values: readonly boolean[], item: Item) => Patch;
}

export interface ChoiceProperty<Item, Patch> extends Common<Item> {
  control: 'choice';
  options: readonly Option<string>[];
  /** For options that do not speak for themselves. */
  showsLabel?: boolean;
  get: (item: Item) => readonly [string | undefined];
  set: (values: readonly (string | undefined)[], item: Item) => Patch;
}

interface TextProperty<Item, Patch> extends Common<Item> {
  control: 'text';
  /** What it means to be empty. */
  placeholder?: string;
  get: (item: Item) => readonly [string];
  set: (values: readonly string[], item: Item) => Patch;
}

export type Property<Item, Patch> =
  | NumbersProperty<Item, Patch>
  | SwitchesProperty<Item, Patch>
  | ChoiceProperty<Item, Patch>
  | TextProperty<Item, Patch>;

/** Part by part, the value that all of them have, or undefined where they differ. */
export function sharedValues<Item, V>(
  items: readonly Item[],
  get: (item: Item) => readonly V[],
): (V | undefined)[] {
  const shared: (V | undefined)[] = [...get(items[0])];
  let left = shared.filter((value) => value !== undefined).length;
  for (let i = 1; i < items.length && left > 0; i++) {
    const values = get(items[i]);
    for (let part = 0; part < shared.length; part++) {
      if (shared[part] === undefined || shared[part] === values[part]) continue;
      shared[part] = undefined;
      left--;
    }
  }
  return shared;
}

/** Sets one part, and leaves each item its own other parts. */
export function patchesOf<Item, V, Patch>(
  {
    get,
    set,
  }: { get: (item: Item) => readonly V[]; set: (values: readonly V[], item: Item) => Patch },
  items: readonly Item[],
  part: number,
  value: V,
): [Item, Patch][] {
  return items.map((item) => [item, set(get(item).with(part, value), item)]);
}
