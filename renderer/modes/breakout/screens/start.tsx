import {
  BookOpen,
  Infinity as Endless,
  LayoutGrid,
  PencilRuler,
  Play,
  Sparkles,
  Trophy,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { CAMPAIGN_ID } from '../../../../core/contracts/ipc/breakout-records';
import { Choice } from '../../../ui/choice';
import type { BreakoutController } from '../controller';
import { ENDLESS, scoringOf } from '../match';
import { Menu, MenuButton } from './menu';
import { useLoaded } from './use-loaded';
import { describeRun, DIFFICULTY_OPTIONS } from './words';

/** The picker offers the runs of any further sets. */
const MAX_IMPORTED_RUNS = 2;

export function Start({ game }: { game: BreakoutController }): JSX.Element | null {
  const { records, campaign } = game;
  const { set: lastId, difficulty } = records.progress.value;
  const ids = records.setsInProgress();
  const loaded = useLoaded(`${lastId} ${ids.join()}`, () =>
    Promise.all([lastId, ...ids].map((id) => game.loadSet(id))),
  );
  if (!loaded) return null;
  // A set that is no longer installed is passed over.
  const [last = campaign, ...inProgress] = loaded;
  const imported = inProgress.filter((set) => set && set !== campaign && set !== ENDLESS);
  const runs = inProgress.flatMap((set) => {
    const saved = set && imported.indexOf(set) < MAX_IMPORTED_RUNS && records.savedGame(set.id);
    return saved ? [{ set, checkpoint: saved.checkpoint }] : [];
  });
  const saved = runs.length > 0;

  return (
    <Menu label="Breakout" class="start on-dark">
      <h2>Breakout</h2>
      <p>Every brick is a real body. Bring it all down.</p>
      {runs.map(({ set, checkpoint }, i) => (
        <MenuButton
          key={set.id}
          main={i === 0}
          icon={Play}
          label="Continue"
          detail={`${set.name}, ${describeRun(checkpoint)}`}
          onClick={() => game.continueGame(set)}
        />
      ))}
      <MenuButton
        main={!saved}
        icon={saved ? Sparkles : Play}
        label="New game"
        detail={`${campaign.levels.length} levels`}
        onClick={() => game.newRun(campaign)}
      />
      <MenuButton
        icon={Endless}
        label="Endless"
        detail="A seed to share, and perks"
        onClick={() => void game.showPage({ name: 'endless' })}
      />
      <MenuButton
        icon={LayoutGrid}
        label="Levels"
        detail="The campaign and LBreakout sets"
        onClick={() => void game.showPage({ name: 'levels', set: CAMPAIGN_ID })}
      />
      <MenuButton
        icon={PencilRuler}
        label="Level editor"
        detail="Make and share your own"
        onClick={() => void game.showPage({ name: 'editor' })}
      />
      <div class="pair">
        <MenuButton
          icon={Trophy}
          label="High scores"
          onClick={() =>
            void game.showPage({
              name: 'scores',
              set: last.id,
              scoring: scoringOf(last),
              difficulty,
            })
          }
        />
        <MenuButton
          icon={BookOpen}
          label="Bricks and drops"
          onClick={() => (game.showsLegend.value = true)}
        />
      </div>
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
