// Damages JSON by its structure, so that much of it is still valid and reaches the code beyond the checks.
import { z } from 'zod';
import { groupBy } from '../../../core/collections/group-by';
import { EDGES } from './chance';
import { mangleText, repeated, WORDS } from './mangle';

const isObject = (value) => typeof value === 'object' && value !== null;

/** Every place in a JSON value: its holder, its key there, and its field, which a list's items share. */
function placesIn(holder, outer = '') {
  if (!isObject(holder)) return [];
  return Object.keys(holder).flatMap((key) => {
    const field = Array.isArray(holder) ? `${outer}[]` : key;
    return [{ holder, key, field, outer }, ...placesIn(holder[key], field)];
  });
}

/** Pairs of a field and a value that a JSON Schema names for it: a word, or an end of its range. */
function valuesIn(schema, field = '') {
  const { properties = {}, items, prefixItems = [], anyOf = [], oneOf = [] } = schema;
  const { enum: words = [], const: only, minimum, maximum, type } = schema;
  const own = [...words, only, minimum, maximum, ...(type === 'boolean' ? [true, false] : [])];
  return [
    ...own.filter((value) => value !== undefined).map((value) => ({ field, value })),
    ...Object.entries(properties).flatMap(([name, each]) => valuesIn(each, name)),
    ...[...prefixItems, items ?? []].flat().flatMap((each) => valuesIn(each, `${field}[]`)),
    ...[...anyOf, ...oneOf].flatMap((each) => valuesIn(each, field)),
  ];
}

function otherValue(chance, { holder, key, field }, places, named) {
  const old = holder[key];
  const copyOf = (place) => structuredClone(place.holder[place.key]);
  const alike = [
    () => copyOf(chance.pick(places.filter((place) => place.field === field))),
    ...(named ? Array(3).fill(() => chance.pick(named).value) : []),
    ...(typeof old === 'number'
      ? [
          () => chance.pick(EDGES),
          () => old + chance.pick([-1, 1]),
          () => old * 10 ** (chance.below(9) - 4),
        ]
      : []),
    ...(Array.isArray(old)
      ? [() => [...old, ...old], () => old.toReversed(), () => old.slice(1)]
      : []),
    ...(Array.isArray(holder) ? [] : [() => undefined]),
  ];
  const unlike = [
    () => copyOf(chance.pick(places)),
    () => chance.pick([undefined, null, true, [], {}, ...WORDS]),
  ];
  return chance.pick(chance.oneIn(8) ? unlike : alike)();
}

/** Gives a field to another object of the same kind, so that features meet which no sample joins. */
function graft(chance, places) {
  const fields = places.filter(({ holder }) => !Array.isArray(holder));
  const from = chance.pick(fields);
  const to = chance.pick(fields.filter(({ outer }) => outer === from.outer));
  to.holder[from.key] = structuredClone(from.holder[from.key]);
}

/** Gives a function from a JSON value to a damaged file. It takes values to try from the schemas. */
export function jsonMangler(...schemas) {
  const described = schemas.map((schema) =>
    z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }),
  );
  const named = groupBy(
    described.flatMap((schema) => valuesIn(schema)),
    ({ field }) => field,
  );
  return (chance, whole) => {
    if (chance.oneIn(10)) return mangleText(chance, JSON.stringify(whole, null, 1));
    const value = repeated(chance, JSON.parse(JSON.stringify(whole)), (root) => {
      const places = placesIn(root);
      // By field first, or else the many coordinates would get nearly all of the damage.
      const place = chance.pick(chance.pick([...groupBy(places, ({ field }) => field).values()]));
      if (chance.oneIn(3)) graft(chance, places);
      else place.holder[place.key] = otherValue(chance, place, places, named.get(place.field));
      return root;
    });
    return Buffer.from(JSON.stringify(value));
  };
}
