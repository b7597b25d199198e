import { CircleCheck, TriangleAlert, X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import type { LevelReport, TrialGame } from '../../../../../core/contracts/breakout/level-check';
import { grouped } from '../../../../../core/text/numbers';
import { counted } from '../../../../../core/text/words';
import { IconButton } from '../../../../ui/icon-button';
import { formatTime } from '../../screens/words';
import type { LevelEditor } from '../level-editor';

const median = (games: readonly TrialGame[], figure: 'seconds' | 'score'): number =>
  games.map((game) => game[figure]).sort((a, b) => a - b)[Math.floor(games.length / 2)];

function Finding(props: { isGood: boolean; children: ComponentChildren }): JSX.Element {
  const Icon = props.isGood ? CircleCheck : TriangleAlert;
  return (
    <li data-good={props.isGood}>
      <Icon size={16} aria-hidden />
      <p>{props.children}</p>
    </li>
  );
}

export function CheckReport({
  parts: { editor, checker, tool },
  report: { games, collapsing },
}: {
  parts: LevelEditor;
  report: LevelReport;
}): JSX.Element {
  const won = games.filter(({ isWon }) => isWon);
  const [{ unbroken }] = games.toSorted((a, b) => a.unbroken.length - b.unbroken.length);
  const show = (ids: readonly number[]): JSX.Element => (
    <button
      onClick={() => {
        const there = new Set(editor.settledLevel.bricks.map(({ id }) => id));
        editor.selection.set(ids.filter((id) => there.has(id)));
        tool.value = 'select';
      }}
    >
      Select {ids.length === 1 ? 'it' : 'them'}
    </button>
  );
  function setGoals(): void {
    const par = 5 * Math.max(1, Math.ceil(median(won, 'seconds') / 5));
    const targetScore = 500 * Math.max(1, Math.round(median(won, 'score') / 500));
    editor.editLevel('Set the medals', (level) => ({ ...level, par, targetScore }));
  }

  return (
    <section class="check-report card" role="status" aria-label="Check">
      <header>
        <h2>Check</h2>
        <IconButton icon={X} label="Close the report" onClick={checker.dismiss} />
      </header>
      <ul>
        {won.length > 0 ? (
          <Finding isGood>
            <b>It can be won.</b> The autoplayer won {won.length} of {games.length} games, in about{' '}
            {formatTime(median(won, 'seconds'))} with {grouped(median(won, 'score'))} points.{' '}
            <button onClick={setGoals}>Use for the medals</button>
          </Finding>
        ) : (
          <Finding isGood={false}>
            <b>The autoplayer could not win it</b> in {games.length} games. At best it left{' '}
            {counted(unbroken.length, 'brick')}. {show(unbroken)}
          </Finding>
        )}
        {collapsing.length === 0 ? (
          <Finding isGood>
            <b>It stands</b> until the serve.
          </Finding>
        ) : (
          <Finding isGood={false}>
            <b>It collapses before the serve:</b> {counted(collapsing.length, 'brick')} fell or took
            damage. {show(collapsing)}
          </Finding>
        )}
      </ul>
    </section>
  );
}
