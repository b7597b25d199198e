// The arrows and plots that mean the same in every mode.
import { length, scale, type Vec3 } from '../../core/math/vectors';
import type { Anchor, Mark, Plot } from '../../core/contracts/instruments';
import { figure } from '../../core/text/numbers';
import type { Energy } from './energy';
import type { Gauge } from './probe';

export const COLORS = {
  body: 0x58dd85,
  exact: 0xeef3f7,
  guide: 0xa9b6c3,
  velocity: 0x5cb8ff,
  acceleration: 0xffb340,
  force: 0xff6478,
  offset: 0xc9a0ff,
} as const;

const AXIS_COLORS = { x: 0xff7d8c, y: 0x58dd85, z: 0x5cb8ff };
type AxisName = keyof typeof AXIS_COLORS;

const QUANTITIES = {
  velocity: ['v', 'm/s'],
  acceleration: ['a', 'm/s²'],
  force: ['F', 'N'],
} as const;

/** `metres` is the length that one unit is drawn with. */
export function arrow(
  quantity: keyof typeof QUANTITIES,
  from: Anchor,
  value: Vec3,
  metres: number,
): Mark {
  const [symbol, unit] = QUANTITIES[quantity];
  const label = `${symbol} ${figure(length(value))} ${unit}`;
  return { type: 'arrow', from, vector: scale(value, metres), color: COLORS[quantity], label };
}

/** A curve for each of a vector's axes that is named in `axes`. */
export function axisCurves(read: () => Vec3, axes: readonly AxisName[]): Gauge[] {
  return axes.map((axis) => ({
    label: axis,
    color: AXIS_COLORS[axis],
    read: () => read()['xyz'.indexOf(axis)],
  }));
}

export function exactCurve(read: Gauge['read'], label = 'exact'): Gauge {
  return { label, color: COLORS.exact, dashed: true, read };
}

export function plot(title: string, unit: string, ...curves: Gauge[]): Plot<Gauge> {
  return { title, unit, curves };
}

export function speedPlot(velocity: () => Vec3): Plot<Gauge> {
  const read = (): number => length(velocity());
  return plot('Speed', 'm/s', { label: 'speed', color: COLORS.velocity, read });
}

export function energyPlot(read: () => Energy): Plot<Gauge> {
  return plot(
    'Energy',
    'J',
    { label: 'kinetic', color: COLORS.velocity, read: () => read().kinetic },
    { label: 'potential', color: COLORS.acceleration, read: () => read().potential },
    { label: 'total', color: COLORS.exact, read: () => read().kinetic + read().potential },
  );
}
