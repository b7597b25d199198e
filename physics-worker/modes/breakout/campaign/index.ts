import type { LevelSet } from '../../../../core/contracts/breakout/level';
import { readLevelFile } from '../../../../core/formats/levels/read-level-file';
import text from './campaign.tumble-levels?raw';

export const campaign = (): LevelSet => readLevelFile('Campaign', text);
