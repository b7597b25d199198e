import type { LevelSet } from '../../../../core/contracts/breakout/level';
import { buildLevel } from './builder';
import { classicLevel } from './classic';
import { DESIGNS } from './designs';

export function campaign(): LevelSet {
  const designed = DESIGNS.map((design, i) => buildLevel(design, i / (DESIGNS.length - 1)));
  return { name: 'Campaign', levels: [classicLevel(), ...designed] };
}
