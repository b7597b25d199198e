import type { BodyId } from '../../../core/physics/ids';
import type { Balls } from './balls';
import type { BrickField } from './brick-field';
import type { Damage } from './damage';
import type { Drops } from './drops';
import type { Effects } from './effects';
import type { Paddle } from './paddle';
import type { Table } from './table';
import type { Tally } from './tally';

/** What the rules for hits and bonuses act on. */
export interface RoundParts {
  readonly table: Table;
  readonly tally: Tally;
  readonly border: BodyId;
  readonly effects: Effects;
  readonly paddle: Paddle;
  readonly balls: Balls;
  readonly field: BrickField;
  readonly damage: Damage;
  readonly drops: Drops;
}
