import type { Body } from '../../../../../core/document/document';
import { sameData } from '../../../../../core/collections/same-data';

/** No table of a body's properties reads these. */
const IGNORED = new Set(['id', 'name', 'parent', 'source', 'position', 'rotation', 'color']);

type Fields = Record<string, unknown>;

function hasAllOf(a: object, b: object): boolean {
  for (const key in b)
    if (
      (a as Fields)[key] !== (b as Fields)[key] &&
      !IGNORED.has(key) &&
      !sameData((a as Fields)[key], (b as Fields)[key])
    )
      return false;
  return true;
}

/** Leaves out each body that has the same properties as the one before, as most of a wall's bricks do. */
export function samplesOf(bodies: readonly Body[]): Body[] {
  return bodies.filter(
    (body, i) =>
      i === 0 ||
      Object.keys(body).length !== Object.keys(bodies[i - 1]).length ||
      !hasAllOf(body, bodies[i - 1]),
  );
}
