import { type LucideIcon, ShieldCheck, Star, Timer } from 'lucide-preact';
import type { JSX } from 'preact';
import {
  type Goals,
  type LevelResult,
  type Medal,
  MEDALS,
  medalsOf,
} from '../../../../core/contracts/breakout/medals';
import { grouped } from '../../../../core/text/numbers';
import { formatTime } from './words';
import './medals.css';

interface Wording {
  icon: LucideIcon;
  goal: (goals: Goals) => string;
  figure: (result: LevelResult) => string;
}

const WORDING: Record<Medal, Wording> = {
  time: {
    icon: Timer,
    goal: ({ par }) => `Par ${formatTime(par)}`,
    figure: ({ seconds }) => formatTime(seconds),
  },
  score: {
    icon: Star,
    goal: ({ targetScore }) => `Target ${grouped(targetScore)}`,
    figure: ({ score }) => grouped(score),
  },
  flawless: {
    icon: ShieldCheck,
    goal: () => 'Lose no life',
    figure: ({ flawless }) => (flawless ? 'Flawless' : 'Life lost'),
  },
};

/** An earned one is solid, and one still to win an outline. */
function Disc({
  medal,
  goals,
  isEarned,
}: {
  medal: Medal;
  goals: Goals;
  isEarned: boolean;
}): JSX.Element {
  const { icon: Icon, goal } = WORDING[medal];
  const label = `${goal(goals)}: medal ${isEarned ? 'won' : 'not won'}`;
  return (
    <span class="medal" role="img" aria-label={label} title={label} data-earned={isEarned}>
      <Icon strokeWidth={2.4} aria-hidden />
    </span>
  );
}

export function MedalIcons({ earned, goals }: { earned: Medal[]; goals: Goals }): JSX.Element {
  return (
    <span class="medal-icons">
      {MEDALS.map((medal) => (
        <Disc key={medal} medal={medal} goals={goals} isEarned={earned.includes(medal)} />
      ))}
    </span>
  );
}

/** One attempt's figures beside the level's goals. */
export function MedalResults({
  result,
  goals,
}: {
  result: LevelResult;
  goals: Goals;
}): JSX.Element {
  const earned = medalsOf(result, goals);
  return (
    <ul class="medal-results" data-testid="medals">
      {MEDALS.map((medal) => (
        <li key={medal}>
          <Disc medal={medal} goals={goals} isEarned={earned.includes(medal)} />
          <b>{WORDING[medal].figure(result)}</b>
          <small>{WORDING[medal].goal(goals)}</small>
        </li>
      ))}
    </ul>
  );
}
