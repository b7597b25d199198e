import { Pause, SkipForward } from 'lucide-preact';
import type { Action, ActionGroup } from '../../actions/action';
import type { Services } from '../../app/services';
import type { BreakoutController } from './controller';

export function breakoutActions({ shell }: Services, game: BreakoutController): ActionGroup[] {
  const applies = (): boolean => shell.screen.value === 'breakout';
  const togglePause = (): void => (game.paused.value ? game.resume() : game.pause());
  const actions: Action[] = [
    {
      id: 'fire',
      label: 'Serve, let go, shoot',
      keys: ['Space', 'ArrowUp', 'Enter'],
      onlyInView: true,
      repeats: true,
      isEnabled: () => game.isPlaying.value,
      run: () => game.input({ type: 'fire' }),
    },
    { id: 'pause', label: 'Pause or resume', icon: Pause, keys: ['P'], run: togglePause },
    {
      id: 'leave-level',
      label: 'Leave a level that is stuck',
      icon: SkipForward,
      keys: ['N'],
      isEnabled: () => game.page.value.name === 'game' && game.status.value?.canLeave === true,
      run: () => game.nextLevel(),
    },
    {
      id: 'back',
      label: 'Pause, or go back',
      keys: ['Escape'],
      run() {
        if (game.paused.value || game.isPlaying.value) togglePause();
        else if (game.page.value.name === 'start') shell.showScreen('home');
        else void game.showPage({ name: 'start' });
      },
    },
  ];
  const mouse = [
    { keys: ['Mouse', '←', '→', 'A', 'D'], does: 'Move' },
    { keys: ['Click'], does: 'Serve with the mouse' },
  ];
  const gamepad = [
    { keys: ['Stick', 'D-pad'], does: 'Move, choose' },
    { keys: ['A'], does: 'Serve, shoot, confirm' },
    { keys: ['B', 'Start'], does: 'Pause, back' },
  ];
  return [
    { title: 'Breakout', applies, actions, gestures: mouse },
    { title: 'Gamepad', applies, actions: [], gestures: gamepad },
  ];
}
