import { LayoutGrid, Play, Sparkles, Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { CAMPAIGN_ID } from '../../../../core/contracts/ipc/breakout-records';
import { Choice } from '../../../ui/choice';
import type { BreakoutController } from '../controller';
import { Menu, MenuButton } from './menu';
import { useLoaded } from './use-loaded';
import { DIFFICULTY_OPTIONS, formatScore } from './words';

export function Start({ game }: { game: BreakoutController }): JSX.Element | null {
  const { records, campaign } = game;
  const { set: lastId, difficulty } = records.progress.value;
  // A set that is no longer installed gives way to the campaign.
  const last = useLoaded(lastId, async () => (await game.loadSet(lastId)) ?? campaign);
  if (!last) return null;
  const saved = records.savedGame(last.id)?.checkpoint;

  return (
    <Menu label="Breakout" class="start">
      <h2>Breakout</h2>
      <p>Every brick is a real body. They turn, swing, topple and fall.</p>
      {saved && (
        <MenuButton
          main
          icon={Play}
          label="Continue"
          detail={`${last.name}, level ${saved.level + 1}, ${formatScore(saved.score)} points`}
          onClick={() => game.continueGame(last)}
        />
      )}
      <MenuButton
        main={!saved}
        icon={saved ? Sparkles : Play}
        label="New game"
        detail={`${campaign.levels.length} levels`}
        onClick={() => game.play(campaign, 0)}
      />
      <MenuButton
        icon={LayoutGrid}
        label="Levels"
        detail="The campaign and LBreakout sets"
        onClick={() => void game.showPage({ name: 'levels', set: CAMPAIGN_ID })}
      />
      <MenuButton
        icon={Trophy}
        label="High scores"
        onClick={() => void game.showPage({ name: 'scores', set: last.id, difficulty })}
      />
      <Choice
        label="Difficulty"
        options={DIFFICULTY_OPTIONS}
        value={difficulty}
        onChange={(next) => records.change({ difficulty: next })}
      />
      <small>{DIFFICULTY_OPTIONS.find(({ value }) => value === difficulty)?.hint}</small>
    </Menu>
  );
}
