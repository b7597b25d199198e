import { Heart } from 'lucide-preact';
import { Fragment, type JSX } from 'preact';
import { BONUSES } from '../../../../core/contracts/breakout/bonuses';
import { goalsOf } from '../../../../core/contracts/breakout/medals';
import { grouped } from '../../../../core/text/numbers';
import { counted } from '../../../../core/text/words';
import { Keys } from '../../../ui/keys';
import { BonusBadge } from '../bonus-badge';
import { PerkList } from './perks';
import type { SheetProps } from './sheet-props';
import { formatTime, levelTitle } from './words';
import './hud.css';

const CONTROLS = [
  { does: 'Move', keys: ['Mouse', '←', '→'], pad: ['Stick'] },
  { does: 'Serve', keys: ['Click', 'Space'], pad: ['A'] },
  { does: 'Push', keys: ['Hold left', 'W'], pad: ['RT'], needsField: true },
  { does: 'Pull', keys: ['Hold right', 'S'], pad: ['LT'], needsField: true },
  { does: 'Pause', keys: ['P'], pad: ['Start'] },
];

function ScoreColumn({ status }: SheetProps): JSX.Element {
  const { score, lives, combo, multiplier, effects, force, phase } = status;
  return (
    <div class="hud left on-dark" data-testid="hud" data-phase={phase}>
      <div class="plate">
        <h3>
          Score <b>{combo > 1 && `Combo ${combo}${multiplier > 1 ? ` · ×${multiplier}` : ''}`}</b>
        </h3>
        <p class="figure" data-testid="score">
          {grouped(score)}
        </p>
        <p
          class="lives"
          role="img"
          aria-label={counted(lives, 'life', 'lives')}
          data-testid="lives"
        >
          {Array.from({ length: lives }, (_, i) => (
            <Heart key={i} size={17} fill="currentColor" />
          ))}
        </p>
        {force && (
          <>
            <h3>
              Field <b>{['Pulling', '', 'Pushing'][force.direction + 1]}</b>
            </h3>
            <meter aria-label="Field charge" value={force.charge} data-testid="field" />
          </>
        )}
      </div>
      {effects.length > 0 && (
        <ul class="plate effects">
          {effects.map(({ bonus, seconds }) => (
            <li key={bonus}>
              <BonusBadge bonus={bonus} /> {BONUSES[bonus].name} <b>{seconds} s</b>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

function placeOf({ match: { kind, set, seed }, status }: SheetProps): string {
  if (kind === 'test') return 'Test play';
  const number = `Level ${status.level + 1}`;
  if (kind === 'practice') return `Practice · ${number}`;
  return seed === undefined ? `${number} of ${set.levels.length}` : number;
}

/** The columns on either side of the court. The pause panel takes the place of the right one. */
export function Hud(props: SheetProps & { isCovered: boolean }): JSX.Element {
  const { services, game, match, level, status, isCovered } = props;
  const { par, targetScore } = goalsOf(level);
  const author = match.set !== game.campaign && level.author && `by ${level.author}`;
  const byline = match.seed ? `Seed ${match.seed}` : author;
  return (
    <>
      <ScoreColumn {...props} />
      <div class="hud right on-dark" hidden={isCovered}>
        <div class="plate">
          <h3>{placeOf(props)}</h3>
          <p class="title">{levelTitle(level, status.level)}</p>
          {byline && <p class="author">{byline}</p>}
          <dl class="goals">
            <dt>Bricks left</dt>
            <dd data-testid="bricks-left">{status.bricksLeft}</dd>
            <dt>Time</dt>
            <dd>
              {formatTime(status.seconds)} <small>/ {formatTime(par)}</small>
            </dd>
            <dt>Points</dt>
            <dd>
              {grouped(status.levelScore)} <small>/ {grouped(targetScore)}</small>
            </dd>
          </dl>
          {status.perks.length > 0 && <PerkList perks={status.perks} />}
          {status.canLeave && (
            <p class="leave">
              Stuck? <Keys keys={['N']} /> moves on
            </p>
          )}
        </div>
        {status.phase === 'serve' && !status.offer && (
          <dl class="plate controls">
            {CONTROLS.filter(({ needsField }) => !needsField || status.force).map(
              ({ does, keys, pad }) => (
                <Fragment key={does}>
                  <dt>{does}</dt>
                  <dd>
                    <Keys keys={services.gamepads.connected.value ? pad : keys} />
                  </dd>
                </Fragment>
              ),
            )}
          </dl>
        )}
      </div>
    </>
  );
}
