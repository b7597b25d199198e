import {
  ArrowDownToLine,
  BatteryCharging,
  BatteryFull,
  Bomb,
  ChevronsLeftRight,
  CirclePlus,
  Hammer,
  Heart,
  type LucideIcon,
  Magnet,
  Radio,
  Snail,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { countOf, type Perk, PERKS } from '../../../../core/contracts/breakout/perks';
import { Menu } from './menu';
import type { SheetProps } from './sheet-props';
import './perks.css';

const ICONS: Record<Perk, LucideIcon> = {
  wide: ChevronsLeftRight,
  calm: Snail,
  twin: CirclePlus,
  net: ArrowDownToLine,
  charge: Bomb,
  magnet: Magnet,
  capacity: BatteryFull,
  strength: Radio,
  recharge: BatteryCharging,
  wrecker: Hammer,
  life: Heart,
};

export function PerkChoice({ game, status }: SheetProps): JSX.Element {
  return (
    <Menu label="Choose a perk" class="sheet perks card">
      <h2>Choose a perk</h2>
      <p>It stays with you for the rest of the run.</p>
      <div>
        {status.offer?.map((perk) => {
          const [Icon, owned] = [ICONS[perk], countOf(status.perks, perk)];
          return (
            <button key={perk} onClick={() => game.choosePerk(perk)}>
              <Icon size={34} aria-hidden />
              <strong>{PERKS[perk].name}</strong>
              <span>{PERKS[perk].does}</span>
              {owned > 0 && <small>You have {owned}</small>}
            </button>
          );
        })}
      </div>
    </Menu>
  );
}

export function PerkList({ perks }: { perks: readonly Perk[] }): JSX.Element {
  return (
    <ul class="perk-list">
      {[...new Set(perks)].map((perk) => {
        const [Icon, owned] = [ICONS[perk], countOf(perks, perk)];
        return (
          <li key={perk}>
            <Icon size={14} aria-hidden /> {PERKS[perk].name} {owned > 1 && `×${owned}`}
          </li>
        );
      })}
    </ul>
  );
}
