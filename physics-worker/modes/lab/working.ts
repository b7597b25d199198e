// The numbers of an update rule, written out as on a blackboard.
import type { Vec3 } from '../../../core/math/vectors';
import { figure } from '../../../core/text/numbers';

/** "1.20 + 0.01 = 1.21" */
export function sum(value: number, change: number, decimals = 2): string {
  const [from, by, to] = [value, Math.abs(change), value + change].map((x) => figure(x, decimals));
  return `${from} ${change < 0 ? '−' : '+'} ${by} = ${to}`;
}

/** "(1.0, 0.0, −2.5)" */
export function triple(vector: Vec3, decimals = 1): string {
  return `(${vector.map((part) => figure(part, decimals)).join(', ')})`;
}
