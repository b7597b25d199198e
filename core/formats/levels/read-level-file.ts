import type { Brick, Level, LevelSet } from '../../contracts/breakout/level';
import { InputError, within } from '../../document/input-error';
import { validate } from '../../document/validate';
import { DEGREE } from '../../math/scalars';
import { parseJson } from '../files/json';
import { bonusOf, bricksOnGrid, brickTypeOf, columnsOf, usualType } from './brick-grid';
import {
  BRICK_SIZE,
  type BrickEntry,
  brickEntry,
  fileHeader,
  type GridEntry,
  gridEntry,
  levelEntry,
  LEVELS_VERSION,
  setEntry,
} from './level-file';
import { checkBrickCount, checkLevel, checkLevelCount, levelPlace } from './level-rules';

type Settings = Omit<Level, 'bricks'>;
type Unnumbered = Omit<Brick, 'id'> & { id?: number };

const fieldOf = (data: unknown, name: string): unknown =>
  (data as Partial<Record<string, unknown>> | null)?.[name];

/** Calls `faultOf` for each cell that is not empty. */
function checkCells(
  field: string,
  rows: readonly string[],
  faultOf: (symbol: string, row: number, column: number) => string | false,
): void {
  rows.forEach((symbols, row) => {
    for (const { 0: symbol, index } of symbols.matchAll(/[^. ]/gu)) {
      const fault = faultOf(symbol, row, index);
      if (fault)
        throw new InputError(`${field}[${row}]: "${symbol}" in column ${index + 1} ${fault}`);
    }
  });
}

function readGrid({ top, stage, rows, bonuses = [] }: GridEntry, level: Settings): Unnumbered[] {
  const { cell, gap, height } = level;
  const columns = columnsOf(cell);
  checkCells('rows', rows, (symbol, _, column) =>
    column >= columns
      ? `is beyond the grid's ${columns} columns`
      : !brickTypeOf(symbol) && 'is no brick',
  );
  checkCells('bonuses', bonuses, (symbol, row, column) =>
    bonusOf(symbol)
      ? !brickTypeOf(rows.at(row)?.charAt(column) ?? '') && 'has no brick to be in'
      : 'is no bonus',
  );
  const bricks = bricksOnGrid({ cell, gap, top: top ?? height, rows, bonuses });
  return stage ? bricks.map((brick) => ({ ...brick, stage })) : bricks;
}

function readBrick({ kind = 'plain', color, angle, ...entry }: BrickEntry): Unnumbered {
  const brick = { ...usualType(kind, entry.hits), ...BRICK_SIZE, ...entry };
  return {
    ...brick,
    ...(brick.round && { height: brick.width }),
    ...(color !== undefined && { color: parseInt(color.slice(1), 16) }),
    ...(angle !== undefined && { angle: angle * DEGREE }),
  };
}

/** Each brick without an id gets the lowest that is free. */
function numbered(bricks: readonly Unnumbered[]): Brick[] {
  const taken = new Set(
    bricks.flatMap(({ id, joints = [] }) => [id, ...joints.map((joint) => fieldOf(joint, 'to'))]),
  );
  let next = 0;
  return bricks.map((brick) => {
    while (taken.has(next)) next++;
    return { ...brick, id: brick.id ?? next++ };
  });
}

function readLevel(data: unknown): Level {
  const { bricks: entries, ...settings } = validate(levelEntry, data);
  const bricks: Unnumbered[] = [];
  entries.forEach((entry, i) => {
    const found = within(`bricks[${i}]`, () =>
      fieldOf(entry, 'rows') === undefined
        ? [readBrick(validate(brickEntry, entry))]
        : readGrid(validate(gridEntry, entry), settings),
    );
    checkBrickCount(bricks.push(...found));
  });
  const level = { ...settings, bricks: numbered(bricks) };
  checkLevel(level);
  return level;
}

/** A level with every setting as a file has it by default, and no bricks. */
export const emptyLevel = (): Level => readLevel({ bricks: [] });

/** `name` is the set's if the file gives none. A fault throws an InputError with level and cause. */
export function readLevelFile(name: string, text: string): LevelSet {
  const data = parseJson(text);
  const { version } = validate(fileHeader, data);
  if (version > LEVELS_VERSION) {
    throw new InputError(
      `version: this set is version ${version}, from a newer Tumble; this one reads up to ${LEVELS_VERSION}`,
    );
  }
  const set = validate(setEntry, data);
  if (set.levels.length === 0) throw new InputError('levels: there are none');
  checkLevelCount(set.levels.length);
  return {
    name: set.name?.trim() ? set.name : name,
    levels: set.levels.map((level, i) =>
      within(levelPlace(i, fieldOf(level, 'name')), () => readLevel(level)),
    ),
  };
}
