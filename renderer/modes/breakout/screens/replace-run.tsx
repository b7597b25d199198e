import { ArrowLeft, Flag } from 'lucide-preact';
import type { JSX } from 'preact';
import type { BreakoutController, Page } from '../controller';
import { Menu, MenuButton } from './menu';
import { describeRun } from './words';

interface Props {
  game: BreakoutController;
  page: Extract<Page, { name: 'replace' }>;
}

export function ReplaceRun({ game, page: { set, seed } }: Props): JSX.Element {
  const saved = game.records.savedGame(set.id);
  function replace(): void {
    game.keeper.retire(set);
    game.newRun(set, seed);
  }
  return (
    <Menu label="End your run?" class="sheet card">
      <h2>End your run?</h2>
      <p>
        {set.name} is saved at {saved && describeRun(saved.checkpoint)}. A new game ends that run,
        and its score counts towards the high scores.
      </p>
      <MenuButton main icon={ArrowLeft} label="Keep it" shortcut="Esc" onClick={game.leave} />
      <MenuButton icon={Flag} label="End it and start anew" onClick={replace} />
    </Menu>
  );
}
