import { expect, test } from 'vitest';
import { counted } from './words';

test('only one of a thing is singular, and thousands are set apart', () => {
  const counts = [0, 1, 2, 2000].map((count) => counted(count, 'body', 'bodies'));
  expect(counts).toEqual(['0 bodies', '1 body', '2 bodies', '2,000 bodies']);
  expect(counted(3, 'joint')).toBe('3 joints');
});
