import { Heart } from 'lucide-preact';
import type { JSX } from 'preact';
import { BONUSES } from '../../../../core/contracts/breakout/bonuses';
import type { Status } from '../../../../core/contracts/breakout/game';
import type { Level } from '../../../../core/contracts/breakout/level';
import { Keys } from '../../../ui/keys';
import { BonusBadge } from '../bonus-badge';
import { formatScore, levelTitle } from './words';

interface Props {
  status: Status;
  level: Level;
  levelCount: number;
}

/** The columns on either side of the court. */
export function Hud({ status, level, levelCount }: Props): JSX.Element {
  const { score, lives, combo, multiplier, bricksLeft, effects, canLeave, phase } = status;
  return (
    <>
      <div class="hud left" data-testid="hud" data-phase={phase}>
        <h3>Score</h3>
        <p class="figure" data-testid="score">
          {formatScore(score)}
        </p>
        <p class="combo">
          {combo > 1 && `Combo ${combo}${multiplier > 1 ? ` · points ×${multiplier}` : ''}`}
        </p>
        <h3>Lives</h3>
        <p class="lives" role="img" aria-label={`${lives} lives`} data-testid="lives">
          {Array.from({ length: lives }, (_, i) => (
            <Heart key={i} size={20} fill="currentColor" />
          ))}
        </p>
        <ul class="effects">
          {effects.map(({ bonus, seconds }) => (
            <li key={bonus}>
              {BONUSES[bonus].name} <b>{seconds} s</b> <BonusBadge bonus={bonus} />
            </li>
          ))}
        </ul>
      </div>
      <div class="hud right">
        <h3>
          Level {status.level + 1} of {levelCount}
        </h3>
        <p class="title">{levelTitle(level, status.level)}</p>
        <p class="author">{level.author && `by ${level.author}`}</p>
        <h3>Bricks left</h3>
        <p class="figure" data-testid="bricks-left">
          {bricksLeft}
        </p>
        {canLeave && (
          <p class="leave">
            Stuck? <Keys keys={['N']} /> moves on
          </p>
        )}
        <dl>
          <dt>
            <Keys keys={['Mouse', '←', '→']} />
          </dt>
          <dd>Move</dd>
          <dt>
            <Keys keys={['Click', 'Space']} />
          </dt>
          <dd>Serve, shoot</dd>
          <dt>
            <Keys keys={['Esc']} />
          </dt>
          <dd>Pause</dd>
        </dl>
      </div>
    </>
  );
}
