import type { JSX } from 'preact';
import { rankOf } from '../../../../core/contracts/breakout/cascades';
import type { Status } from '../../../../core/contracts/breakout/game';
import { WORLD_NAMES } from '../../../../core/contracts/breakout/worlds';
import { grouped } from '../../../../core/text/numbers';
import { Keys } from '../../../ui/keys';
import { worldOf } from '../worlds/palettes';
import { Hud } from './hud';
import { Paused } from './paused';
import { PerkChoice } from './perks';
import { Cleared, Ended } from './results';
import type { SheetProps } from './sheet-props';
import { levelTitle } from './words';

/** What each phase shows while the paddle is not in the player's hands. */
const SHEETS = {
  serve: Paused,
  play: Paused,
  cleared: Cleared,
  'game-over': Ended,
  victory: Ended,
};

function Serve({ level, status }: SheetProps): JSX.Element {
  return (
    <div class="serve on-dark" data-testid="serve">
      <h3>{WORLD_NAMES[worldOf(level)]}</h3>
      <h2>{levelTitle(level, status.level)}</h2>
      <p>{level.hint}</p>
      <p>
        <Keys keys={['Click', 'Space']} /> to serve
      </p>
    </div>
  );
}

/** Each new name is a new element, and so makes its entrance anew. */
function CascadeBanner({ cascade }: Pick<Status, 'cascade'>): JSX.Element | null {
  if (!cascade) return null;
  const { name, rank } = rankOf(cascade);
  return (
    <div key={name} class="cascade on-dark" style={{ '--rank': rank }} data-testid="cascade">
      <strong>{name}</strong>
      {cascade.bricks > 1 && `${cascade.bricks} bricks · `}+{grouped(cascade.points)}
    </div>
  );
}

/** Everything that lies over a player's game. */
export function GameScreens({
  services,
  game,
}: Pick<SheetProps, 'services' | 'game'>): JSX.Element | null {
  const [match, status, level] = [game.match.value, game.status.value, game.level.value];
  if (!match || match.kind === 'demo' || !status || !level) return null;
  const props = { services, game, match, level, status };
  const [isPlaying, countdown] = [game.isPlaying.value, game.tempo.countdown.value];
  const Sheet = status.offer ? PerkChoice : SHEETS[status.phase];
  return (
    <>
      <Hud {...props} isCovered={!isPlaying && Sheet === Paused} />
      {isPlaying && status.phase === 'serve' && <Serve {...props} />}
      {isPlaying && countdown === 0 && <CascadeBanner cascade={status.cascade} />}
      {countdown > 0 && (
        <div key={countdown} class="countdown on-dark" role="timer" data-testid="countdown">
          {countdown}
        </div>
      )}
      {!isPlaying && <Sheet {...props} />}
    </>
  );
}
