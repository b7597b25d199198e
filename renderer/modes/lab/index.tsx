import { signal } from '@preact/signals';
import { Orbit } from 'lucide-preact';
import { LESSON_KEYS } from '../../../core/contracts/lab';
import type { Services } from '../../app/services';
import { HeldKeys } from '../../input/held-keys';
import { listenForShortcuts, type Shortcut } from '../../input/shortcuts';
import { TIME_KEYS } from '../../time/timed-session';
import type { Mode } from '../mode';
import { LabController } from './controller';
import { LabOverlay } from './panels/overlay';
import { Stopwatch } from './stopwatch';
import { LabView } from './view/view';

const KEYS: Mode['keys'] = {
  'Motion Lab': [
    { keys: ['Page Up', 'Page Down'], does: 'Lesson' },
    { keys: ['L'], does: 'All lessons' },
    { keys: ['V'], does: 'Show or hide the plots' },
    { keys: ['U'], does: 'Ruler' },
    { keys: ['C'], does: 'Stopwatch' },
    { keys: ['Drag', 'Wheel'], does: 'Orbit, zoom' },
    { keys: ['H'], does: 'Reset the camera' },
    { keys: ['Esc'], does: 'Home' },
  ],
  'Motion Lab time': [{ keys: ['Space'], does: 'Start or stop' }, ...TIME_KEYS],
};

export function createLabMode({ shell, physics, viewport }: Services): Mode {
  const lab = new LabController(physics);
  const view = new LabView(lab);
  const parts = {
    lab,
    view,
    stopwatch: new Stopwatch(lab),
    showsPlots: signal(true),
    showsList: signal(false),
  };
  const keys = new HeldKeys();

  function sendKeys(): void {
    const used = lab.brief.value?.keys?.flatMap((entry) => entry.keys) ?? [];
    lab.send({
      type: 'hold',
      keys: LESSON_KEYS.filter((key) => used.includes(key) && keys.has(`Key${key}`)),
    });
  }

  function turnPage(places: number): void {
    const lesson = lab.neighbour(places);
    if (lesson) lab.open(lesson);
  }

  const shortcuts: Shortcut[] = [
    ...lab.shortcuts(),
    { key: ' ', run: lab.togglePause },
    { key: 'pageup', run: () => turnPage(-1) },
    { key: 'pagedown', run: () => turnPage(1) },
    { key: 'l', run: () => (parts.showsList.value = true) },
    { key: 'v', run: () => (parts.showsPlots.value = !parts.showsPlots.value) },
    { key: 'u', run: view.toggleRuler },
    { key: 'c', run: parts.stopwatch.press },
    { key: 'h', run: view.camera.goHome },
    {
      key: 'escape',
      run: () =>
        document.activeElement === viewport.element ? shell.showScreen('home') : viewport.focus(),
    },
  ];

  return {
    icon: Orbit,
    summary: 'Learn how things move in games, step by step, with the exact answer alongside.',
    keys: KEYS,
    enter(_, visit) {
      viewport.view = view;
      parts.showsList.value = false;
      if (!lab.lesson.value) lab.open();
      lab.run(visit);
      view.camera.listen(viewport.element, visit);
      keys.listen(visit, sendKeys);
      listenForShortcuts(viewport.element, shortcuts, visit);
      viewport.focus();
    },
    Overlay: () => <LabOverlay shell={shell} {...parts} />,
  };
}
