import { BookOpen, Pause, RotateCcw, SkipForward } from 'lucide-preact';
import type { Action, ActionGroup } from '../../actions/action';
import type { Services } from '../../app/services';
import type { BreakoutController } from './controller';
import { isLive } from './match';

export function breakoutActions({ shell }: Services, game: BreakoutController): ActionGroup[] {
  const applies = (): boolean =>
    shell.screen.value === 'breakout' && game.page.value.name !== 'editor';
  const canPause = (): boolean => game.page.value.name === 'game' && isLive(game.status.value);
  const togglePause = (): void => (game.isPlaying.value ? game.pause() : game.resume());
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
    {
      id: 'pause',
      label: 'Pause or resume',
      icon: Pause,
      keys: ['P'],
      isEnabled: canPause,
      run: togglePause,
    },
    {
      id: 'restart-level',
      label: 'Restart level',
      icon: RotateCcw,
      keys: ['Shift+R'],
      isEnabled: canPause,
      run: game.restartLevel,
    },
    {
      id: 'legend',
      label: 'Bricks and drops',
      icon: BookOpen,
      keys: ['L'],
      run: () => (game.showsLegend.value = true),
    },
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
        if (canPause() && game.match.value?.kind !== 'test') togglePause();
        else game.leave();
      },
    },
  ];
  const mouse = [
    { keys: ['Mouse', '←', '→', 'A', 'D'], does: 'Move' },
    { keys: ['Click'], does: 'Serve with the mouse' },
    { keys: ['Left button', 'W', '↑'], does: 'Hold to push' },
    { keys: ['Right button', 'S', '↓'], does: 'Hold to pull' },
  ];
  const gamepad = [
    { keys: ['Stick', 'D-pad'], does: 'Move, choose' },
    { keys: ['A'], does: 'Serve, shoot, confirm' },
    { keys: ['RT', 'LT'], does: 'Push, pull' },
    { keys: ['B', 'Start'], does: 'Pause, back' },
  ];
  return [
    { title: 'Breakout', applies, actions, gestures: mouse },
    { title: 'Gamepad', applies, actions: [], gestures: gamepad },
  ];
}
