import { CircleCheck, Play, Sparkles, TriangleAlert } from 'lucide-preact';
import type { JSX } from 'preact';
import { isPlayable } from '../../../../core/contracts/breakout/level';
import { goalsOf, MEDALS, medalsOf } from '../../../../core/contracts/breakout/medals';
import { grouped } from '../../../../core/text/numbers';
import type { BreakoutController } from '../controller';
import type { NamedSet } from '../match';
import { worldStyle } from '../worlds/palettes';
import { MedalIcons } from './medals';
import { MenuButton } from './menu';
import { Thumbnail } from './thumbnail';
import { describeRun, formatTime, levelTitle } from './words';

interface Props {
  game: BreakoutController;
  set: NamedSet;
}

function LevelCard({
  game,
  set,
  index,
  main,
}: Props & { index: number; main: boolean }): JSX.Element {
  const level = set.levels[index];
  const [best, goals] = [game.records.best(set.id, index), goalsOf(level)];
  return (
    <li class="level-card" style={worldStyle(level)}>
      <button class="level" data-main={main || undefined} onClick={() => game.play(set, index)}>
        <Thumbnail level={level} />
        <span class="number">{index + 1}</span>
        {game.records.clearedLevels(set.id).includes(index) && (
          <CircleCheck size={18} aria-label="Cleared" />
        )}
        <strong>{levelTitle(level, index)}</strong>
        {set !== game.campaign && <small>{level.author}</small>}
      </button>
      <MedalIcons earned={medalsOf(best, goals)} goals={goals} />
      <small>{best ? `Best ${grouped(best.score)}` : 'No score yet'}</small>
      <small>
        {best && `${formatTime(best.seconds)} · `}Par {formatTime(goals.par)}
      </small>
    </li>
  );
}

/** A set's run, if it has one, and a card for each of its levels. */
export function LevelGrid({ game, set }: Props): JSX.Element {
  const saved = game.records.savedGame(set.id)?.checkpoint;
  const playable = set.levels.flatMap((level, index) => (isPlayable(level) ? [index] : []));
  const medals = playable.flatMap((index) =>
    medalsOf(game.records.best(set.id, index), goalsOf(set.levels[index])),
  );
  return (
    <div class="levels">
      {set.fault && (
        <p class="fault" role="alert">
          <TriangleAlert size={16} aria-hidden />
          This set is damaged at {set.fault}. Here are the levels before that.
        </p>
      )}
      {saved && (
        <div class="run">
          <MenuButton
            main
            icon={Play}
            label="Continue"
            detail={describeRun(saved)}
            onClick={() => game.continueGame(set)}
          />
          <MenuButton icon={Sparkles} label="New game" onClick={() => game.newRun(set)} />
        </div>
      )}
      <p class="summary">
        {saved
          ? 'A level chosen here is practice. It earns medals, and leaves your run as it is.'
          : 'Choose the level to start a run from.'}
        <b>
          {medals.length} of {MEDALS.length * playable.length} medals
        </b>
      </p>
      <ol class="level-grid">
        {playable.map((index, i) => (
          <LevelCard key={index} game={game} set={set} index={index} main={i === 0} />
        ))}
      </ol>
    </div>
  );
}
