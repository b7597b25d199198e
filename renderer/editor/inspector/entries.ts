// Entries for the common case, in which a property is one field of its item.
import type { Vec3 } from '../../../core/math/vectors';
import type { ChoiceProperty, NumbersProperty, SwitchesProperty } from './property';

type KeyOf<Item, V> = {
  [K in keyof Item]-?: NonNullable<Item[K]> extends V ? K : never;
}[keyof Item];
type Numbers<Item> = NumbersProperty<Item, Partial<Item>>;
type Switches<Item> = SwitchesProperty<Item, Partial<Item>>;
type Choice<Item> = ChoiceProperty<Item, Partial<Item>>;

interface Entries<Item> {
  number: (
    key: KeyOf<Item, number>,
    label: string,
    range: Numbers<Item>['range'],
    more?: Partial<Numbers<Item>>,
  ) => Numbers<Item>;
  /** Each part is within ±`reach`. */
  vector: (
    key: KeyOf<Item, Vec3>,
    label: string,
    reach: number,
    more?: Partial<Numbers<Item>>,
  ) => Numbers<Item>;
  flag: (
    key: KeyOf<Item, boolean>,
    label: string,
    more?: Partial<Switches<Item>>,
  ) => Switches<Item>;
  choice: (
    key: KeyOf<Item, string>,
    label: string,
    options: Choice<Item>['options'],
  ) => Choice<Item>;
}

export function entriesFor<Item>(): Entries<Item> {
  const patch = (key: keyof Item, value: unknown): Partial<Item> =>
    ({ [key]: value }) as Partial<Item>;
  const single = <V>(
    key: keyof Item,
  ): { get: (item: Item) => [V]; set: (values: readonly V[]) => Partial<Item> } => ({
    get: (item) => [item[key] as V],
    set: ([value]) => patch(key, value),
  });
  return {
    number: (key, label, range, more) => ({
      control: 'numbers',
      label,
      range,
      ...single<number>(key),
      ...more,
    }),
    vector: (key, label, reach, more) => ({
      control: 'numbers',
      label,
      range: [-reach, reach],
      get: (item) => item[key] as Vec3,
      set: (values) => patch(key, values),
      ...more,
    }),
    flag: (key, label, more) => ({ control: 'switches', label, ...single<boolean>(key), ...more }),
    choice: (key, label, options) => ({
      control: 'choice',
      label,
      options,
      ...single<string | undefined>(key),
    }),
  };
}
