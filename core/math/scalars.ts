/** In radians. */
export const DEGREE = Math.PI / 180;

/** Rounded to so many significant digits. */
export const significant = (value: number, digits: number): number =>
  Number(value.toPrecision(digits));
