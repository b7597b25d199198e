import { ArrowRight, LogOut, RotateCcw } from 'lucide-preact';
import type { JSX } from 'preact';
import { goalsOf } from '../../../../core/contracts/breakout/medals';
import { grouped } from '../../../../core/text/numbers';
import { ENDLESS } from '../match';
import { MedalResults } from './medals';
import { Menu, MenuButton } from './menu';
import { NameEntry } from './name-entry';
import { LEAVE_LABELS, type SheetProps } from './sheet-props';
import './results.css';

function LevelRecord({ game, match, level, status: { result } }: SheetProps): JSX.Element | null {
  if (!result) return null;
  const best = game.keeper.formerBest.value?.score ?? 0;
  const isRecorded = match.kind !== 'test' && match.set !== ENDLESS;
  return (
    <>
      <MedalResults result={result} goals={goalsOf(level)} />
      {isRecorded && (
        <p class={result.score > best ? 'new-best' : undefined}>
          {result.score > best ? 'A new best for this level' : `Your best is ${grouped(best)}`}
        </p>
      )}
    </>
  );
}

export function Cleared(props: SheetProps): JSX.Element {
  const { game, match, status } = props;
  return (
    <Menu label="Level cleared" class="sheet result card">
      <h2>Level cleared</h2>
      <p class="figure">{grouped(status.score)}</p>
      <p>with a bonus for {status.lives === 1 ? 'your last life' : `${status.lives} lives`}</p>
      <LevelRecord {...props} />
      <MenuButton
        main
        icon={ArrowRight}
        label="Next level"
        shortcut="Space"
        onClick={game.nextLevel}
      />
      {match.kind === 'practice' && (
        <MenuButton icon={RotateCcw} label="Try this level again" onClick={game.restartLevel} />
      )}
      <MenuButton icon={LogOut} label={LEAVE_LABELS[match.kind]} onClick={game.leave} />
    </Menu>
  );
}

/** Victory or game over. */
export function Ended(props: SheetProps): JSX.Element {
  const { services, game, match, status } = props;
  const entry = game.keeper.newScore.value;
  const [won, isTest] = [status.phase === 'victory', match.kind === 'test'];
  const title = won ? 'Victory' : 'Game over';
  const retry = won && match.kind === 'run' ? undefined : game.retryOf(match, status.level);
  const name = match.seed ? `seed ${match.seed}` : match.set.name;
  return (
    <Menu label={title} class={`sheet result card ${status.phase}`}>
      <h2>{title}</h2>
      <p class="figure">{grouped(status.score)}</p>
      {!isTest && (
        <p>{won ? `You reached the end of ${name}` : `on level ${status.level + 1} of ${name}`}</p>
      )}
      <LevelRecord {...props} />
      {entry && (
        <NameEntry
          lastName={entry.name}
          withLetters={services.gamepads.connected.value}
          onDone={(player) => {
            const { set, difficulty, scoring } = entry;
            game.keeper.newScore.value = game.records.rename(entry, player);
            void game.showPage({ name: 'scores', set, difficulty, scoring, retry });
          }}
        />
      )}
      {retry && (
        <MenuButton
          main={!won && !entry}
          icon={RotateCcw}
          label={retry.label}
          onClick={retry.run}
        />
      )}
      <MenuButton
        main={won && !entry}
        icon={LogOut}
        label={isTest ? LEAVE_LABELS.test : 'Back to the start'}
        onClick={game.leave}
      />
    </Menu>
  );
}
