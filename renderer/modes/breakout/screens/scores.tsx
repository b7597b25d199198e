import { ArrowLeft } from 'lucide-preact';
import type { JSX } from 'preact';
import { CAMPAIGN_ID } from '../../../../core/contracts/ipc/breakout-records';
import { Choice } from '../../../ui/choice';
import type { BreakoutController, Page } from '../controller';
import { tableOf } from '../high-scores';
import { Menu, MenuButton } from './menu';
import { DIFFICULTY_OPTIONS, formatScore } from './words';

export function Scores({
  game,
  page,
}: {
  game: BreakoutController;
  page: Extract<Page, { name: 'scores' }>;
}): JSX.Element {
  const scores = game.records.scores.value;
  const names = new Map([
    [CAMPAIGN_ID, game.campaign.name],
    ...scores.map(({ set, setName }) => [set, setName] as const),
  ]);
  const set = names.has(page.set) ? page.set : CAMPAIGN_ID;
  const rows = tableOf(scores, { ...page, set });

  return (
    <Menu label="High scores" class="sheet scores card">
      <h2>High scores</h2>
      {names.size > 1 && (
        <Choice
          label="Level set"
          options={[...names].map(([value, label]) => ({ value, label }))}
          value={set}
          onChange={(next) => void game.showPage({ ...page, set: next })}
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
              {['#', 'Name', 'Level', 'Date', 'Score'].map((heading) => (
                <th key={heading}>{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, i) => (
              <tr key={row.date} aria-current={row === game.newScore.value || undefined}>
                <td>{i + 1}</td>
                <td>{row.name}</td>
                <td>{row.level}</td>
                <td>{new Date(row.date).toLocaleDateString('en-GB', { dateStyle: 'medium' })}</td>
                <td>{formatScore(row.score)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <MenuButton
        main
        icon={ArrowLeft}
        label="Back"
        shortcut="Esc"
        onClick={() => void game.showPage({ name: 'start' })}
      />
    </Menu>
  );
}
