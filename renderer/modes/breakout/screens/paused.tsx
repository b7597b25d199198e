import {
  BookOpen,
  LayoutGrid,
  LogOut,
  Play,
  RotateCcw,
  Settings,
  SkipForward,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { ENDLESS } from '../match';
import { Menu, MenuButton } from './menu';
import { LEAVE_LABELS, type SheetProps } from './sheet-props';

/** It stands beside the court, so that the player can see where the ball is. */
export function Paused({ services, game, match, status }: SheetProps): JSX.Element {
  const isTest = match.kind === 'test';
  return (
    <Menu label="Paused" class="sheet beside card">
      <h2>Paused</h2>
      <MenuButton
        main
        icon={Play}
        label="Resume"
        shortcut={isTest ? 'P' : 'Esc'}
        onClick={game.resume}
      />
      <MenuButton icon={RotateCcw} label="Restart level" onClick={game.restartLevel} />
      {status.canLeave && (
        <MenuButton
          icon={SkipForward}
          label="Leave this level"
          shortcut="N"
          onClick={game.nextLevel}
        />
      )}
      <MenuButton
        icon={BookOpen}
        label="Bricks and drops"
        onClick={() => (game.showsLegend.value = true)}
      />
      {!isTest && match.set !== ENDLESS && (
        <MenuButton
          icon={LayoutGrid}
          label="Levels"
          onClick={() => void game.showPage({ name: 'levels', set: match.set.id })}
        />
      )}
      <MenuButton
        icon={Settings}
        label="Settings"
        onClick={() => (services.shell.dialog.value = 'settings')}
      />
      <MenuButton icon={LogOut} label={LEAVE_LABELS[match.kind]} onClick={game.leave} />
    </Menu>
  );
}
