import { Matrix } from 'ml-matrix';
import { hullProperties } from './hull';
import { add, scale, subtract, ZERO } from '../math/vectors';
import { type PrincipalAxes, principalAxes } from './principal-axes';

export interface CompoundProperties extends PrincipalAxes {
  volume: number;
}

function measure(hulls: readonly Float32Array[]): CompoundProperties {
  const parts = hulls.map(hullProperties);
  const volume = parts.reduce((sum, part) => sum + part.volume, 0);
  const centre = parts.reduce(
    (sum, part) => add(sum, scale(part.frame.position, part.volume / volume)),
    ZERO,
  );
  const moment = Matrix.zeros(3, 3);
  for (const part of parts) {
    const arm = Matrix.columnVector([...subtract(part.frame.position, centre)]);
    const aboutCentre = arm.mmul(arm.transpose()).add(part.secondMoment);
    moment.add(aboutCentre.mul(part.volume / volume));
  }
  return { volume, ...principalAxes(centre, moment) };
}

const measured = new WeakMap<readonly Float32Array[], CompoundProperties>();

/** The sum of some solid hulls: where they overlap, each counts. Throws if one is flat. */
export function compoundProperties(hulls: readonly Float32Array[]): CompoundProperties {
  const properties = measured.get(hulls) ?? measure(hulls);
  measured.set(hulls, properties);
  return properties;
}
