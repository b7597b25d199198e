import {
  type Checkpoint,
  DIFFICULTIES,
  DIFFICULTY_IDS,
} from '../../../../core/contracts/breakout/game';
import type { Level } from '../../../../core/contracts/breakout/level';
import { grouped } from '../../../../core/text/numbers';

/** As m:ss. */
export const formatTime = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;

export const describeRun = ({ level, score }: Checkpoint): string =>
  `level ${level + 1}, ${grouped(score)} points`;

export const levelTitle = ({ name }: Level, index: number): string => name || `Level ${index + 1}`;

export const DIFFICULTY_OPTIONS = DIFFICULTY_IDS.map((value) => {
  const { name, lives, speed, paddle } = DIFFICULTIES[value];
  return {
    value,
    label: name,
    hint: `${lives} lives, ${100 * speed}% ball speed, ${100 * paddle}% paddle width`,
  };
});
