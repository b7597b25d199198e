// Reads level sets of LBreakout2 and LBreakoutHD. docs/file-formats.md describes them.
import { COURT_WIDTH } from '../../contracts/breakout/court';
import type { Level, LevelSet } from '../../contracts/breakout/level';
import { bricksOnGrid } from './brick-grid';
import { InputError } from '../../document/input-error';
import { splitLines } from '../files/text';

export const ROWS = 18;
export const COLUMNS = 14;

/** What every LBreakout level is played in. */
export const LBREAKOUT_COURT = {
  hasField: false,
  height: 30,
  /** Levels count on a ball that fits through a gap of one cell. */
  ballRadius: 0.32,
  ballSpeed: 17,
  cell: [COURT_WIDTH / COLUMNS, COURT_WIDTH / COLUMNS / 2],
  gap: 0,
} as const;

const HEADINGS = ['Level:', 'Bricks:', 'Bonus:'];

/** The format goes by line position and has no comments, so any line may be anything. */
class Lines {
  #read = 0;

  constructor(private readonly lines: readonly string[]) {}

  peek(): string | undefined {
    return this.lines.at(this.#read)?.trim();
  }

  skipBlanks(): void {
    while (this.peek() === '') this.#read++;
  }

  take(wanted: string): string {
    if (this.peek() === undefined)
      throw new InputError(`line ${this.#read + 1}: the file ends where ${wanted} should be`);
    return this.lines[this.#read++];
  }

  takeHeading(heading: string): void {
    if (this.take(`"${heading}"`).trim() !== heading) this.#refuseLast(`"${heading}"`);
  }

  takeRows(): string[] {
    return Array.from({ length: ROWS }, (_, i) => {
      const wanted = `row ${i + 1} of ${ROWS}`;
      const row = this.take(wanted);
      if (HEADINGS.includes(row.trim())) this.#refuseLast(wanted);
      return row;
    });
  }

  #refuseLast(wanted: string): never {
    const found = JSON.stringify(this.lines[this.#read - 1].slice(0, 20));
    throw new InputError(`line ${this.#read}: expected ${wanted}, but found ${found}`);
  }
}

function readLevel(lines: Lines): Level {
  lines.takeHeading('Level:');
  const author = lines.take("the author's name").trim();
  const name = lines.take("the level's name").trim();
  lines.takeHeading('Bricks:');
  const rows = lines.takeRows();
  lines.takeHeading('Bonus:');
  const bonuses = lines.takeRows();
  const { cell, height } = LBREAKOUT_COURT;
  const bricks = bricksOnGrid({ cell, top: height, rows, bonuses });
  return {
    name,
    author,
    ...LBREAKOUT_COURT,
    bricks: bricks.map((brick, id) => ({ ...brick, id })),
  };
}

/**
 * A damaged set gives the levels before the damage, and a fault that names the line. If there are
 * none, that is an InputError.
 */
export function readLBreakout(name: string, text: string): LevelSet {
  // The last line break ends a line and starts none. DOS editors put Ctrl+Z after it.
  const lines = new Lines(splitLines(text.replace(/(\r\n|\r|\n)?\cZ?$/, '')));
  lines.skipBlanks();
  if (lines.peek()?.startsWith('Version:')) lines.take('the version');

  const levels: Level[] = [];
  try {
    do {
      lines.skipBlanks();
      levels.push(readLevel(lines));
      lines.skipBlanks();
    } while (lines.peek() !== undefined);
    return { name, levels };
  } catch (error) {
    if (!(error instanceof InputError) || levels.length === 0) throw error;
    return { name, levels, fault: error.message };
  }
}
