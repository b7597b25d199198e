/** The campaign's last four levels take at least this many times as long as levels 2 to 5. */
export const LEAST_GROWTH = 1.5;

export const earlyLevels = (levels) => levels.slice(1, 5);
export const lateLevels = (levels) => levels.slice(-4);

/** `ticksOf` tells how long the autoplayer takes over a level. */
export function growthOf(levels, ticksOf) {
  const total = (some) => some.reduce((sum, level) => sum + ticksOf(level), 0);
  return total(lateLevels(levels)) / total(earlyLevels(levels));
}
