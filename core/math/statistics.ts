export const sumOf = <T>(
  items: readonly T[],
  valueOf: (item: T, index: number) => number,
): number => items.reduce((total, item, index) => total + valueOf(item, index), 0);

export const sum = (values: readonly number[]): number => sumOf(values, (value) => value);

export const mean = (values: readonly number[]): number => sum(values) / values.length;

/** The value that a share of the others is under, or 0 if there are none. */
export function quantile(values: readonly number[], share: number): number {
  if (values.length === 0) return 0;
  const sorted = Float64Array.from(values).sort();
  const at = share * (sorted.length - 1);
  const below = sorted[Math.floor(at)];
  return below + (at % 1) * (sorted[Math.ceil(at)] - below);
}

export const median = (values: readonly number[]): number => quantile(values, 0.5);
