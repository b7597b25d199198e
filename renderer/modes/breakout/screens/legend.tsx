import type { JSX } from 'preact';
import { type Bonus, BONUS_IDS, BONUSES } from '../../../../core/contracts/breakout/bonuses';
import { Dialog } from '../../../ui/dialog';
import { BonusBadge } from '../bonus-badge';
import './legend.css';
import { Swatch } from './swatch';

/** By LBreakout's symbol. */
const BRICKS = [
  ['g', 'Plain', 'Breaks at one hit'],
  ['c', 'Tough', 'One hit for each dot'],
  ['z', 'Healing', 'Mends if left alone'],
  ['*', 'Explosive', 'Takes its neighbours too'],
  ['!', 'Sprout', 'Sows bricks around it'],
  ['v', 'Invisible', 'Shows when it is hit'],
  ['#', 'Riveted', 'Needs an energy ball'],
  ['@', 'Chaotic', 'Riveted, bounces wildly'],
  ['E', 'Steel', 'Never breaks'],
];

/** For those whose name does not say it all. */
const NOTES: Partial<Record<Bonus, string>> = {
  gold: 'Bricks drop points',
  sticky: 'Holds the ball',
  energy: 'Goes through bricks',
  explosive: 'Every hit is a blast',
  gun: 'Serve to shoot',
  joker: 'Takes good drops twice',
  time: '7 s more for effects',
  random: 'Any drop, good or bad',
  weak: 'Some hits do nothing',
  ghost: 'Vanishes while still',
};

function Drops({ title, bonuses }: { title: string; bonuses: readonly Bonus[] }): JSX.Element {
  return (
    <>
      <h3>{title}</h3>
      <ul>
        {bonuses.map((bonus) => {
          const { name, seconds, points } = BONUSES[bonus];
          return (
            <li key={bonus}>
              <BonusBadge bonus={bonus} />
              <b>{points ? 'Points' : name}</b>
              <small>
                {points
                  ? '200 to 10,000'
                  : [NOTES[bonus], seconds && `${seconds} s`].filter(Boolean).join(', ')}
              </small>
            </li>
          );
        })}
      </ul>
    </>
  );
}

export function Legend({ onClose }: { onClose: () => void }): JSX.Element {
  const listed = BONUS_IDS.filter((bonus) => !BONUSES[bonus].points || bonus === 'points1000');
  return (
    <Dialog title="Bricks and drops" onClose={onClose}>
      <div class="brick-legend">
        <p>
          Let physics do the breaking. Each brick that falls, is crushed or is blown up pays more
          than the one before.
        </p>
        <h3>Bricks</h3>
        <ul>
          {BRICKS.map(([symbol, name, note]) => (
            <li key={symbol}>
              <Swatch symbol={symbol} /> <b>{name}</b> <small>{note}</small>
            </li>
          ))}
        </ul>
        <Drops
          title="Catch the round drops"
          bonuses={listed.filter((id) => !BONUSES[id].harmful)}
        />
        <Drops
          title="Dodge the pointed ones"
          bonuses={listed.filter((id) => BONUSES[id].harmful)}
        />
      </div>
    </Dialog>
  );
}
