import { Pause, Play, RotateCcw, StepBack, StepForward, Turtle } from 'lucide-preact';
import type { ActionGroup } from '../../actions/action';
import type { TimedSession } from './timed-session';

export function timeActions(
  session: TimedSession,
  applies: () => boolean,
  canPlay = (): boolean => true,
): ActionGroup {
  return {
    title: 'Time',
    applies,
    actions: [
      {
        id: 'pause',
        label: 'Pause or resume',
        icon: Pause,
        keys: ['Tab'],
        onlyInView: true,
        isEnabled: () => !session.paused.value || canPlay(),
        isOn: () => session.paused.value,
        whenOn: { label: 'Resume', icon: Play },
        run: session.togglePause,
      },
      {
        id: 'step-back',
        label: 'Step back',
        icon: StepBack,
        keys: ['B'],
        repeats: true,
        run: session.stepBack,
      },
      {
        id: 'step',
        label: 'Single step',
        icon: StepForward,
        keys: ['N'],
        repeats: true,
        run: session.step,
      },
      {
        id: 'slow-motion',
        label: 'Slow motion',
        icon: Turtle,
        keys: ['T'],
        isOn: () => session.slow.value,
        run: session.toggleSlow,
      },
      { id: 'reset', label: 'Reset', icon: RotateCcw, keys: ['R'], run: session.reset },
    ],
    gestures: [{ keys: ['Shift Tab'], does: 'From the view to the controls' }],
  };
}
