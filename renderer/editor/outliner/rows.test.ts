import { expect, test } from 'vitest';
import { rowsOf, treeOf } from './rows';

const node = (name, parent) => ({ id: name, name, parent });
const bricks = Array.from({ length: 40 }, (_, i) => node(`brick-${i}`, 'wall'));
const TREE = treeOf([
  node('wheel', 'cart'),
  node('wall'),
  ...bricks,
  node('cart'),
  node('Hub', 'wheel'),
]);
const outline = (expanded, query = '') =>
  rowsOf(TREE, new Map(Object.entries(expanded)), query).map(
    ({ id, depth }) => '-'.repeat(depth) + id,
  );

test('small branches start open and large ones folded, until the user says otherwise', () => {
  expect(outline({})).toEqual(['wall', 'cart', '-wheel', '--Hub']);
  expect(outline({ wall: true, cart: false })).toHaveLength(42);
});

test('a search shows its matches and the way to them, whatever is folded', () => {
  expect(outline({ cart: false }, ' hU')).toEqual(['cart', '-wheel', '--Hub']);
  expect(outline({}, 'k-39')).toEqual(['wall', '-brick-39']);
  expect(outline({}, '.*')).toEqual([]);
});

test('a chain of 20,000 parents is listed', () => {
  const chain = Array.from({ length: 20_000 }, (_, id) => ({
    id,
    name: 'link',
    parent: id ? id - 1 : undefined,
  }));
  expect(rowsOf(treeOf(chain), new Map(), 'link').at(-1).depth).toBe(19_999);
});
