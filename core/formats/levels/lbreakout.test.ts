import fc from 'fast-check';
import { expect, test } from 'vitest';
import { levelLines, setText } from '../../../physics-worker/testing/level-sets';
import { InputError } from '../../document/input-error';
import { readLevelSet } from './level-set';

const read = (text, encoding = 'utf8') => readLevelSet('Mine', Buffer.from(text, encoding));
const TEXT = setText(
  { author: 'Zoë', name: '# Château', bricks: ['d.E', '', '.............*'], bonuses: ['+l'] },
  { author: '', name: '' },
);

test('bricks are where their cells are, with their bonuses; a bonus on an empty cell is nothing', () => {
  const [first, second] = read(TEXT).levels;
  expect([first.author, first.name, second.author, second.name]).toEqual([
    'Zoë',
    '# Château',
    '',
    '',
  ]);
  expect(first.bricks.map(({ kind, bonus }) => [kind, bonus])).toEqual([
    ['plain', 'longer'],
    ['wall', undefined],
    ['explosive', undefined],
  ]);
  const [corner, , last] = first.bricks;
  expect([corner.x - corner.width / 2, corner.y + corner.height / 2]).toBeNear(
    [-13.5, first.height],
    1e-9,
  );
  expect([last.x + last.width / 2, corner.y - last.y, corner.width]).toBeNear(
    [13.5, 2 * corner.height, 2 * corner.height],
    1e-9,
  );
  expect(2 * first.ballRadius).toBeLessThan(corner.height);
});

test.each([
  ['no Version line', TEXT.replace(/^.*\n/, '')],
  ['CRLF', TEXT.replaceAll('\n', '\r\n')],
  ['blank lines at the end and between levels', `${TEXT.replaceAll('Level:', '\nLevel:')}\n \n`],
  ['no last line break', TEXT.trimEnd()],
  ['a DOS end mark', `${TEXT}\x1a`],
  ['a byte-order mark', `\uFEFF${TEXT}`],
  ['Latin-1', TEXT, 'latin1'],
  ['UTF-16', `\uFEFF${TEXT}`, 'utf16le'],
  ['rows of 15 cells', TEXT.replace(/^[.dE*]{14}$/gm, '$&d')],
  ['spaces and unknown characters for empty cells', TEXT.replace(/\.\.\./g, ' Q.')],
  ['rows that an editor has trimmed', TEXT.replace(/\.+$/gm, '')],
])('a set with %s reads the same', (_, text, encoding) => {
  expect(read(text, encoding)).toEqual(read(TEXT));
});

const LINES = [...levelLines(), ...levelLines()];
test.each([
  [LINES.slice(0, 50), 'line 51: the file ends where row 6 of 18 should be'],
  [LINES.toSpliced(50, 1), 'line 63: expected row 18 of 18, but found "Bonus:"'],
  [LINES.toSpliced(50, 0, '....'), 'line 64: expected "Bonus:", but found ".............."'],
  [LINES.with(41, 'Lvl'), 'line 42: expected "Level:", but found "Lvl"'],
])('a damaged set names its line and keeps the level before (%#)', (lines, fault) => {
  expect(read(lines.join('\n'))).toMatchObject({ levels: { length: 1 }, fault });
});

test.each([
  ['', 'the file ends where "Level:" should be'],
  ['{ "format": 1 }', 'line 1: expected "Level:"'],
  [' '.repeat(9 * 2 ** 20), 'over the limit of 8 MB'],
])('a file with no level is refused (%#)', (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test('a mangled set gives levels or is refused as bad input', () => {
  fc.assert(
    fc.property(
      fc.nat(TEXT.length),
      fc.nat(200),
      fc.string({ unit: 'binary' }),
      (at, cut, pasted) => {
        try {
          expect(
            read(TEXT.slice(0, at) + pasted + TEXT.slice(at + cut)).levels.length,
          ).toBeGreaterThan(0);
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
        }
      },
    ),
    { numRuns: 500 },
  );
});
