import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { describeLimits } from './engine-limits';
import { ENGINE_IDS, ENGINES } from './engines';

test('docs/engines.md lists exactly the declared limits', () => {
  const page = readFileSync(new URL('../../../docs/engines.md', import.meta.url), 'utf8');
  const section = page.split(/^## /m).find((text) => text.startsWith('Limits'));
  const rows = section
    .split('\n')
    .filter((line) => line.startsWith('|'))
    .map((line) => line.replace(/ +/g, ' '));
  const declared = ENGINE_IDS.flatMap((id) =>
    describeLimits(ENGINES[id].limits).map(
      ({ subject, text }) => `| ${ENGINES[id].name} | ${subject} | ${text} |`,
    ),
  );
  expect(rows.slice(2).join('\n')).toBe(declared.join('\n'));
});
