import {
  ArrowDownToLine,
  Ban,
  Bomb,
  ChevronsLeftRight,
  ChevronsRightLeft,
  CirclePlus,
  Coins,
  Crosshair,
  Crown,
  Dices,
  Droplet,
  FastForward,
  Feather,
  Ghost,
  Heart,
  type LucideIcon,
  Magnet,
  Moon,
  Shuffle,
  Snail,
  Snowflake,
  Timer,
  Zap,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { type Bonus, BONUSES } from '../../../core/contracts/breakout/bonuses';

const ICONS: Partial<Record<Bonus, LucideIcon>> = {
  gold: Coins,
  longer: ChevronsLeftRight,
  life: Heart,
  ball: CirclePlus,
  sticky: Droplet,
  energy: Zap,
  explosive: Bomb,
  floor: ArrowDownToLine,
  gun: Crosshair,
  slow: Snail,
  attractGood: Magnet,
  joker: Crown,
  time: Timer,
  random: Dices,
  shorter: ChevronsRightLeft,
  weak: Feather,
  frozen: Snowflake,
  fast: FastForward,
  darkness: Moon,
  chaos: Shuffle,
  ghost: Ghost,
  attractBad: Magnet,
  cancel: Ban,
};

/** Good ones are round and bad ones pointed, so that colour is never the only sign. */
export function BonusBadge({ bonus }: { bonus: Bonus }): JSX.Element {
  const { harmful, points = 0 } = BONUSES[bonus];
  const Icon = ICONS[bonus];
  return (
    <span class={`badge ${harmful ? 'bad' : Icon ? 'good' : 'coin'}`} aria-hidden>
      {Icon ? <Icon strokeWidth={2.6} /> : <b>{points < 1000 ? points : `${points / 1000}k`}</b>}
    </span>
  );
}
