import { expect, test } from 'vitest';
import { search } from './search';

const LABELS = ['Ungroup', 'Select the group', 'Group', 'Align left', 'Align top'];

test.each([
  ['GROUP', ['Group', 'Select the group', 'Ungroup']],
  ['top  al', ['Align top']],
  ['(', []],
  ['', LABELS],
])('%j finds %j', (query, found) => {
  expect(search(LABELS, query, String)).toEqual(found);
});
