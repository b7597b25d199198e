import type { Status } from '../../../../core/contracts/breakout/game';
import type { Level } from '../../../../core/contracts/breakout/level';
import type { Services } from '../../../app/services';
import type { BreakoutController } from '../controller';
import type { Match } from '../match';

/** What every panel over a player's game is given. */
export interface SheetProps {
  services: Services;
  game: BreakoutController;
  match: Match;
  level: Level;
  status: Status;
}

/** What leaving a match that is not over is called. */
export const LEAVE_LABELS: Record<Match['kind'], string> = {
  run: 'Save and leave',
  practice: 'Leave practice',
  test: 'Back to the editor',
  demo: 'Leave',
};
