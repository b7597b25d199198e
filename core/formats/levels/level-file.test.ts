import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { campaign } from '../../../physics-worker/modes/breakout/campaign';
import { setText } from '../../../physics-worker/testing/level-sets';
import { InputError } from '../../document/input-error';
import { brickEntry, gridEntry, levelEntry } from './level-file';
import { readLevelSet } from './level-set';
import { writeLBreakout } from './write-lbreakout';
import { writeLevelFile } from './write-level-file';

const SAMPLE = readFileSync(new URL('samples/version-1.tumble-levels', import.meta.url), 'utf8');
const HEADER = { format: 'tumble-levels', version: 1 };
const open = (bytes) => readLevelSet('Mine.tumble-levels', Buffer.from(bytes));
const withBricks = (...bricks) =>
  JSON.stringify({ ...HEADER, levels: [{ bricks: [] }, { name: 'Two', bricks }] });
const AT = { x: 1, y: 20 };

test('the sample has every field, and opens whole', () => {
  const { levels } = JSON.parse(SAMPLE.replace(/^\/\/.*/, ''));
  const fieldsOf = (...objects) => new Set(objects.flatMap(Object.keys));
  expect(fieldsOf(...levels)).toEqual(fieldsOf(levelEntry.shape));
  expect(fieldsOf(...levels.flatMap(({ bricks }) => bricks))).toEqual(
    fieldsOf(brickEntry.shape, gridEntry.shape),
  );

  const [grid, machine] = open(SAMPLE).levels;
  expect(grid).toMatchObject({ height: 36, hasField: true, bricks: { length: 8 } });
  expect(grid.bricks[0]).toMatchObject({ x: -10.125, y: 34.125, width: 2, bonus: 'longer' });
  expect(machine).toMatchObject({ ...levels[1], bricks: { length: 13 } });
  expect(machine.bricks[0]).toMatchObject({ kind: 'tough', hits: 3, x: -3, y: 37.25, stage: 2 });
  expect(machine.bricks.at(-1)).toMatchObject({
    ...levels[1].bricks.at(-1),
    color: 0x102030,
    angle: expect.closeTo(Math.PI / 6),
  });
});

test.each([
  ['the sample', () => open(SAMPLE)],
  ['the campaign', campaign],
])('%s is the same after saving and opening', (_, read) => {
  expect(open(writeLevelFile(read()))).toEqual(read());
});

test('bricks on the grid are written as rows of characters', () => {
  expect(Buffer.from(writeLevelFile(open(SAMPLE))).toString()).toContain('".dd.*bb*.ee."');
});

test('it is told by its content under any name, however it was saved', () => {
  const bytes = Buffer.from(`\ufeff${SAMPLE.replaceAll('\n', '\r\n')}`, 'utf16le');
  expect(readLevelSet('renamed', bytes)).toEqual(open(SAMPLE));
  expect(open(withBricks()).name).toBe('Mine');
});

test.each([
  [[{ x: 0 }], 'bricks[0]: y: is missing; it must be a number'],
  [[AT, { ...AT, colour: 1 }], 'bricks[1]: unknown field "colour"; did you mean "color"?'],
  [[{ ...AT, color: 'red' }], 'bricks[0]: color: must be a colour such as'],
  [[{ rows: ['d?'] }], 'bricks[0]: rows[0]: "?" in column 2 is no brick'],
  [[{ rows: ['d'.repeat(13)] }], 'bricks[0]: rows[0]: "d" in column 13 is beyond the grid'],
  [[{ rows: ['d'], bonuses: ['.+'] }], 'bricks[0]: bonuses[0]: "+" in column 2 has no brick'],
  [[{ x: 20, y: 20 }], 'the brick at (20, 20) is beyond the walls'],
  [[{ x: 0, y: 3 }], "the brick at (0, 3) is in the paddle's way"],
  [[{ ...AT, hits: 2 }], 'the brick at (1, 20) is plain, so its hits must be at most 1'],
  [[{ ...AT, joints: [{ type: 'pivot' }] }], 'the brick at (1, 20) has a pivot, so it must be'],
  [
    [AT, { ...AT, loose: 'falls', joints: [{ type: 'rope', to: 0 }] }],
    'the brick at (1, 20) has a rope to the id 0, which no brick has',
  ],
  [[{ ...AT, joints: [{ type: 'rope', to: 'up' }] }], 'bricks[0]: joints[0].to: must be a brick'],
  [Array(2).fill({ ...AT, id: 4 }), 'two bricks have the id 4'],
  [Array(1001).fill(AT), '1001 bricks are over the limit of 1000'],
])('a bad level is refused with its name and the cause (%#)', (bricks, cause) => {
  expect(() => open(withBricks(...bricks))).toThrow(InputError);
  expect(() => open(withBricks(...bricks))).toThrow(`level 2 ("Two"): ${cause}`);
});

test.each([
  ['', 'the file is empty'],
  [SAMPLE.slice(0, 200), 'not valid JSON'],
  [JSON.stringify({ ...HEADER, version: 2 }), 'from a newer Tumble'],
  [JSON.stringify({ ...HEADER, levels: [] }), 'levels: there are none'],
  [JSON.stringify({ ...HEADER, levels: [null] }), 'level 1: must be an object'],
])('a bad file is refused (%#)', (text, cause) => {
  expect(() => open(text)).toThrow(cause);
});

test("an LBreakout set comes back through Tumble's format letter for letter", () => {
  const text = setText({ bricks: ['E#@abcvxyz*!de', '.fghijk'], bonuses: ['', '.0g+-l?'] }, {});
  const saved = writeLevelFile(readLevelSet('Old', Buffer.from(text)));
  const { bytes, warning } = writeLBreakout(open(saved));
  expect([Buffer.from(bytes).toString(), warning]).toEqual([text, undefined]);
});

test('a narrower grid is exported centred, and a machine is refused by name', () => {
  const { name, levels } = open(SAMPLE);
  const { bytes, warning } = writeLBreakout({ name, levels: [levels[0]] });
  expect(Buffer.from(bytes).toString()).toContain('\n..dd.*bb*.ee..\n');
  expect(warning).toContain('left out');
  expect(() => writeLBreakout({ name, levels })).toThrow(
    'level 2 ("Machine"): the brick at (-3, 37.25) is not a plain one on the grid',
  );
});
