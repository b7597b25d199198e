const padded = (rows) => Array.from({ length: 18 }, (_, i) => (rows[i] ?? '').padEnd(14, '.'));

/** The 41 lines of a level in an LBreakout set. */
export function levelLines({
  author = 'Tumble',
  name = 'Test',
  bricks = ['d'],
  bonuses = [],
} = {}) {
  return ['Level:', author, name, 'Bricks:', ...padded(bricks), 'Bonus:', ...padded(bonuses)];
}

export function setText(...levels) {
  return `${['Version: 1.00', ...levels.flatMap(levelLines)].join('\n')}\n`;
}
