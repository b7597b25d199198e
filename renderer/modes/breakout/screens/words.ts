import { DIFFICULTIES, DIFFICULTY_IDS } from '../../../../core/contracts/breakout/game';
import type { Level } from '../../../../core/contracts/breakout/level';

export const formatScore = (score: number): string => score.toLocaleString('en');

export const levelTitle = ({ name }: Level, index: number): string => name || `Level ${index + 1}`;

export const DIFFICULTY_OPTIONS = DIFFICULTY_IDS.map((value) => {
  const { name, lives, speed, paddle } = DIFFICULTIES[value];
  return {
    value,
    label: name,
    hint: `${lives} lives, ${100 * speed}% ball speed, ${100 * paddle}% paddle width`,
  };
});
