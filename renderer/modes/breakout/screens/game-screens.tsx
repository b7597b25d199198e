import {
  ArrowRight,
  LayoutGrid,
  LogOut,
  Play,
  RotateCcw,
  Settings,
  SkipForward,
} from 'lucide-preact';
import type { JSX } from 'preact';
import type { Status } from '../../../../core/contracts/breakout/game';
import type { Services } from '../../../app/services';
import { Keys } from '../../../ui/keys';
import type { BreakoutController, NamedSet } from '../controller';
import { Hud } from './hud';
import { Menu, MenuButton } from './menu';
import { NameEntry } from './name-entry';
import { formatScore, levelTitle } from './words';

interface Props {
  services: Services;
  game: BreakoutController;
  set: NamedSet;
  status: Status;
}

function Paused({ services, game, set, status }: Props): JSX.Element {
  return (
    <Menu label="Paused" class="sheet card">
      <h2>Paused</h2>
      <MenuButton main icon={Play} label="Resume" shortcut="Esc" onClick={game.resume} />
      {status.canLeave && (
        <MenuButton
          icon={SkipForward}
          label="Leave this level"
          shortcut="N"
          onClick={game.nextLevel}
        />
      )}
      <MenuButton
        icon={LayoutGrid}
        label="Levels"
        onClick={() => void game.showPage({ name: 'levels', set: set.id })}
      />
      <MenuButton
        icon={Settings}
        label="Settings"
        onClick={() => (services.shell.dialog.value = 'settings')}
      />
      <MenuButton
        icon={LogOut}
        label="Save and leave"
        onClick={() => void game.showPage({ name: 'start' })}
      />
    </Menu>
  );
}

function Cleared({ game, status }: Props): JSX.Element {
  return (
    <Menu label="Level cleared" class="sheet card">
      <h2>Level cleared</h2>
      <p class="figure">{formatScore(status.score)}</p>
      <p>with a bonus for {status.lives === 1 ? 'your last life' : `${status.lives} lives`}</p>
      <MenuButton
        main
        icon={ArrowRight}
        label="Next level"
        shortcut="Space"
        onClick={game.nextLevel}
      />
      <MenuButton
        icon={LogOut}
        label="Save and leave"
        onClick={() => void game.showPage({ name: 'start' })}
      />
    </Menu>
  );
}

function Result({ services, game, set, status }: Props): JSX.Element {
  const entry = game.newScore.value;
  const won = status.phase === 'victory';
  const title = won ? 'Victory' : 'Game over';
  const toStart = (): void => void game.showPage({ name: 'start' });
  return (
    <Menu label={title} class={`sheet card ${status.phase}`}>
      <h2>{title}</h2>
      <p class="figure">{formatScore(status.score)}</p>
      <p>
        {won ? `You reached the end of ${set.name}` : `on level ${status.level + 1} of ${set.name}`}
      </p>
      {entry && (
        <NameEntry
          lastName={entry.name}
          withLetters={services.gamepads.connected.value}
          onDone={(name) => {
            game.newScore.value = game.records.rename(entry, name);
            void game.showPage({ name: 'scores', set: entry.set, difficulty: entry.difficulty });
          }}
        />
      )}
      {!won && (
        <MenuButton
          main={!entry}
          icon={RotateCcw}
          label="Try this level again"
          onClick={() => game.play(set, status.level)}
        />
      )}
      <MenuButton main={won && !entry} icon={LogOut} label="Back to the start" onClick={toStart} />
    </Menu>
  );
}

/** What each phase shows while the paddle is not in the player's hands. */
const SHEETS = {
  serve: Paused,
  play: Paused,
  cleared: Cleared,
  'game-over': Result,
  victory: Result,
};

/** Everything that lies over a player's game. */
export function GameScreens({
  services,
  game,
}: Pick<Props, 'services' | 'game'>): JSX.Element | null {
  const [match, status, level] = [game.match.value, game.status.value, game.level.value];
  if (!match || match.isDemo || !status || !level) return null;
  const props = { services, game, set: match.set, status };
  const { phase } = status;
  const Sheet = SHEETS[phase];
  return (
    <>
      <Hud status={status} level={level} levelCount={match.set.levels.length} />
      {phase === 'serve' && !game.paused.value && (
        <div class="serve" data-testid="serve">
          <h2>{levelTitle(level, status.level)}</h2>
          <p>{level.hint}</p>
          <p>
            <Keys keys={['Click', 'Space']} /> to serve
          </p>
        </div>
      )}
      {!game.isPlaying.value && <Sheet {...props} />}
    </>
  );
}
