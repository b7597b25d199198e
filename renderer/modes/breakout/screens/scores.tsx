import { ArrowLeft, RotateCcw } from 'lucide-preact';
import type { JSX } from 'preact';
import {
  CAMPAIGN_ID,
  ENDLESS_ID,
  type HighScore,
} from '../../../../core/contracts/ipc/breakout-records';
import { grouped } from '../../../../core/text/numbers';
import { Choice } from '../../../ui/choice';
import type { BreakoutController, Page } from '../controller';
import { tableOf } from '../high-scores';
import { scoringOf } from '../match';
import { Menu, MenuButton } from './menu';
import { DIFFICULTY_OPTIONS } from './words';

type Board = Pick<HighScore, 'set' | 'setName' | 'scoring'>;

const keyOf = ({ set, scoring }: Pick<Board, 'set' | 'scoring'>): string =>
  `${set} ${scoring ?? 1}`;

/** Only the campaign has been played under both ways of scoring. */
const labelOf = ({ set, setName, scoring }: Board): string =>
  set === CAMPAIGN_ID && !scoring ? `${setName}, old scoring` : setName;

export function Scores({
  game,
  page,
}: {
  game: BreakoutController;
  page: Extract<Page, { name: 'scores' }>;
}): JSX.Element {
  const scores = game.records.scores.value;
  const campaign = {
    set: CAMPAIGN_ID,
    setName: game.campaign.name,
    scoring: scoringOf(game.campaign),
  };
  const boards = new Map<string, Board>(
    [campaign, ...scores].map((board) => [keyOf(board), board]),
  );
  const { set, scoring } = boards.get(keyOf(page)) ?? campaign;
  const rows = tableOf(scores, { difficulty: page.difficulty, set, scoring });

  return (
    <Menu label="High scores" class="sheet scores card">
      <h2>High scores</h2>
      {boards.size > 1 && (
        <Choice
          label="Level set"
          options={[...boards].map(([value, board]) => ({ value, label: labelOf(board) }))}
          value={keyOf({ set, scoring })}
          onChange={(key) => {
            const { set, scoring } = boards.get(key) ?? campaign;
            void game.showPage({ ...page, set, scoring });
          }}
        />
      )}
      <Choice
        label="Difficulty"
        options={DIFFICULTY_OPTIONS}
        value={page.difficulty}
        onChange={(difficulty) => void game.showPage({ ...page, difficulty })}
      />
      {rows.length === 0 ? (
        <p class="empty">No scores here yet.</p>
      ) : (
        <table>
          <thead>
            <tr>
              {['#', 'Name', 'Level', set === ENDLESS_ID ? 'Seed' : 'Date', 'Score'].map(
                (heading) => (
                  <th key={heading}>{heading}</th>
                ),
              )}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, i) => (
              <tr key={row.date} aria-current={row === game.keeper.newScore.value || undefined}>
                <td>{i + 1}</td>
                <td>{row.name}</td>
                <td>{row.level}</td>
                <td class={row.seed && 'seed'}>
                  {row.seed ??
                    new Date(row.date).toLocaleDateString('en-GB', { dateStyle: 'medium' })}
                </td>
                <td>{grouped(row.score)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {page.retry && (
        <MenuButton main icon={RotateCcw} label={page.retry.label} onClick={page.retry.run} />
      )}
      <MenuButton
        main={!page.retry}
        icon={ArrowLeft}
        label="Back"
        shortcut="Esc"
        onClick={() => void game.showPage({ name: 'start' })}
      />
    </Menu>
  );
}
