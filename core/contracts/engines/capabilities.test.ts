import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CAPABILITIES, CAPABILITY_IDS } from '../../physics/capabilities';
import { ENGINES } from './engines';

const rows = readFileSync(new URL('../../../docs/engines.md', import.meta.url), 'utf8')
  .split('\n')
  .map((line) => line.split('|').map((cell) => cell.trim()));

test.each(CAPABILITY_IDS)('the manual says which engines have %s', (id) => {
  const header = rows.find(([, first]) => first === 'Capability');
  const row = rows.find(([, first]) => first === CAPABILITIES[id].label);
  for (const { name, capabilities } of Object.values(ENGINES)) {
    expect(row[header.indexOf(name)]).toBe(capabilities.includes(id) ? 'Yes' : 'No');
  }
});
