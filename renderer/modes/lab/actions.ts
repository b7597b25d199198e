import {
  BookOpen,
  ChartSpline,
  ChevronLeft,
  ChevronRight,
  Eraser,
  List,
  Ruler,
  Table,
  Timer,
} from 'lucide-preact';
import type { Action, ActionGroup } from '../../actions/action';
import { exportText } from '../../app/export-file';
import type { Services } from '../../app/services';
import { timeActions } from '../../editor/timeline/time-actions';
import { resetCamera, togglePanel, toggling } from '../../viewport/view-actions';
import { exerciseActions } from './exercise/actions';
import type { LabParts } from './panels/lab-bar';

export function labActions(
  { shell, viewport }: Services,
  { lab, exercise, view, stopwatch, showsPlots, showsList }: LabParts,
): ActionGroup[] {
  const applies = (): boolean => shell.screen.value === 'lab';
  const turningPage = (places: number): Pick<Action, 'isEnabled' | 'run'> => ({
    isEnabled: () => lab.neighbour(places) !== undefined,
    run: () => lab.open(lab.neighbour(places)),
  });
  const actions: Action[] = [
    { id: 'start-stop', label: 'Start or stop', keys: ['Space'], run: lab.togglePause },
    {
      id: 'previous-lesson',
      label: 'Previous lesson',
      icon: ChevronLeft,
      keys: ['PageUp'],
      ...turningPage(-1),
    },
    {
      id: 'next-lesson',
      label: 'Next lesson',
      icon: ChevronRight,
      keys: ['PageDown'],
      ...turningPage(1),
    },
    {
      id: 'lessons',
      label: 'All lessons',
      icon: List,
      keys: ['L'],
      run: () => (showsList.value = true),
    },
    togglePanel(lab.panelOpen, BookOpen),
    {
      id: 'plots',
      label: 'Show the plots',
      icon: ChartSpline,
      keys: ['V'],
      ...toggling(showsPlots),
    },
    {
      id: 'ruler',
      label: 'Show the ruler',
      icon: Ruler,
      keys: ['U'],
      isOn: () => view.ruler.isShown.value,
      run: view.toggleRuler,
    },
    {
      id: 'stopwatch',
      label: 'Stopwatch',
      icon: Timer,
      keys: ['C'],
      isOn: () => stopwatch.state.value === 'running',
      run: stopwatch.press,
    },
    {
      id: 'forget-runs',
      label: 'Clear the earlier runs',
      icon: Eraser,
      keys: ['X'],
      isEnabled: () => Boolean(lab.comparison.value?.kept.length),
      run: () => lab.sheet.value.forget(),
    },
    {
      id: 'export-data',
      label: 'Export the data as CSV',
      icon: Table,
      menu: 'file/save',
      menuLabel: 'Export &Data…',
      isEnabled: () => lab.trace.value !== undefined,
      run: () =>
        exportText(
          shell,
          { extension: 'csv', name: lab.lesson.value },
          lab.trace.value?.toCsv(exercise.hidden) ?? '',
        ),
    },
    resetCamera(view.camera.goHome),
    {
      id: 'back',
      label: 'Leave the controls, then go home',
      keys: ['Escape'],
      run: () =>
        document.activeElement === viewport.element ? shell.showScreen('home') : viewport.focus(),
    },
  ];
  const gestures = [
    { keys: ['Drag', 'Wheel'], does: 'Move the view, zoom' },
    { keys: ['Right drag'], does: 'Turn the view' },
  ];
  return [
    { title: 'Motion Lab', applies, actions, gestures },
    timeActions(lab, applies),
    exerciseActions(exercise, applies),
  ];
}
