// Writes a set for people to read: plain bricks as rows of characters, and the others one a line.
import { memoized } from '../../collections/cached';
import {
  anchorOf,
  type Brick,
  type Level,
  type LevelSet,
  MAX_SET_BYTES,
} from '../../contracts/breakout/level';
import { within } from '../../document/input-error';
import { checkFileSize } from '../../document/limits';
import { DEGREE } from '../../math/scalars';
import { inlineJson } from '../files/json';
import { encodeText } from '../files/text';
import { withoutDefaults } from '../scene/write-scene';
import { columnsOf, usualType } from './brick-grid';
import { type Cell, cellOf, drawRows, isWhole, shareCell, SMALLEST_GRID } from './grid-cells';
import {
  BRICK_SIZE,
  type BrickEntry,
  brickEntry,
  type GridEntry,
  levelEntry,
  LEVELS_FORMAT,
  LEVELS_VERSION,
} from './level-file';

/** Bricks that lie on one grid. */
interface Block {
  stage: number | undefined;
  cells: Cell[];
  bricks: Brick[];
}

const unless = <T>(usual: T, value: T): T | undefined => (value === usual ? undefined : value);

function entryOfBrick(brick: Brick, isNamed: boolean): BrickEntry {
  const usual = usualType(brick.kind, brick.hits);
  const entry: BrickEntry = {
    ...brick,
    id: isNamed ? brick.id : undefined,
    kind: unless('plain', brick.kind),
    hits: unless(usualType(brick.kind).hits, brick.hits),
    points: unless(usual.points, brick.points),
    color:
      brick.color === usual.color ? undefined : `#${brick.color.toString(16).padStart(6, '0')}`,
    width: unless(BRICK_SIZE.width, brick.width),
    height: brick.round ? undefined : unless(BRICK_SIZE.height, brick.height),
    angle: brick.angle ? (brick.angle / DEGREE) % 360 : undefined,
  };
  const fields = Object.keys(brickEntry.shape) as (keyof BrickEntry)[];
  return Object.fromEntries(fields.map((field) => [field, entry[field]])) as BrickEntry;
}

function entryOfBlock({ stage, cells }: Block, { cell, height }: Level): GridEntry {
  const first = Math.min(...cells.map(({ row }) => row));
  const count = Math.round(Math.max(...cells.map(({ row }) => row)) - first) + 1;
  const span = { first, count, columns: columnsOf(cell) };
  return {
    top: height - first * cell[1],
    stage,
    rows: drawRows(cells, 'symbol', span),
    bonuses: cells.some(({ bonus }) => bonus) ? drawRows(cells, 'bonus', span) : undefined,
  };
}

function entriesOf(level: Level): (BrickEntry | GridEntry)[] {
  const named = new Set(level.bricks.flatMap(({ joints = [] }) => joints.map(anchorOf)));
  const blocks: Block[] = [];
  const blockOf = new Map<Brick, Block>();
  for (const brick of level.bricks) {
    const cell = named.has(brick.id) ? undefined : cellOf(brick, level);
    if (!cell) continue;
    const takesIt = ({ stage, cells }: Block): boolean =>
      stage === brick.stage &&
      isWhole(cells[0].row - cell.row) &&
      !cells.some((other) => shareCell(other, cell));
    const block = blocks.find(takesIt) ?? { stage: brick.stage, cells: [], bricks: [] };
    if (block.cells.push(cell) === 1) blocks.push(block);
    block.bricks.push(brick);
    blockOf.set(brick, block);
  }
  return level.bricks.flatMap((brick): (BrickEntry | GridEntry)[] => {
    const block = blockOf.get(brick);
    if (!block || block.bricks.length < SMALLEST_GRID)
      return [entryOfBrick(brick, named.has(brick.id))];
    return block.bricks[0] === brick ? [entryOfBlock(block, level)] : [];
  });
}

/** Whatever holds rows, bricks or levels gets a line for each of its parts. */
function layOut(value: unknown, indent: string, key = ''): string {
  const inner = `${indent}  `;
  const lines = (open: string, parts: string[], close: string): string =>
    `${open}\n${parts.map((part) => inner + part).join(',\n')}\n${indent}${close}`;
  const isTall = (name: string): boolean =>
    ['levels', 'stages', 'bricks', 'rows', 'bonuses'].includes(name);
  if (Array.isArray(value)) {
    if (!isTall(key) || value.length === 0) return inlineJson(value);
    const items = value.map((item) => layOut(item, inner));
    return lines('[', items, ']');
  }
  const fields = typeof value === 'object' && value ? Object.entries(value) : [];
  if (!fields.some(([name]) => isTall(name))) return inlineJson(value);
  const parts = fields.map(([name, field]) => `"${name}": ${layOut(field, inner, name)}`);
  return lines('{', parts, '}');
}

/** Drops what arithmetic leaves in a number's last places, as in 0.30000000000000004. */
function tidied(_: string, value: unknown): unknown {
  if (typeof value !== 'number') return value;
  const short = Number(value.toFixed(6));
  return Math.abs(short - value) < 1e-12 ? short : value;
}

/** An autosave writes the whole set after each edit, which has changed one level at most. */
const entryOfLevel = memoized((level: Level): unknown => {
  const entry = withoutDefaults(levelEntry, { ...level, bricks: entriesOf(level) });
  return JSON.parse(JSON.stringify(entry, tidied));
});

/** Throws InputError if it would be too large to open again. */
export function writeLevelFile({ name, levels }: LevelSet): Uint8Array {
  const file = {
    format: LEVELS_FORMAT,
    version: LEVELS_VERSION,
    ...(name !== '' && { name }),
    levels: levels.map(entryOfLevel),
  };
  const bytes = encodeText(`${layOut(file, '')}\n`);
  within('the set', () => checkFileSize(bytes.length, MAX_SET_BYTES / 2 ** 20));
  return bytes;
}
