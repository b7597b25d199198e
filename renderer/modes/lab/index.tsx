import { signal } from '@preact/signals';
import { Orbit } from 'lucide-preact';
import { LESSON_KEYS } from '../../../core/contracts/lab';
import type { Services } from '../../app/services';
import { HeldKeys } from '../../input/held-keys';
import type { Mode } from '../mode';
import { labActions } from './actions';
import { LabController } from './controller';
import { ExerciseEditor } from './exercise/exercise-editor';
import { exportLessonPicture } from './export-picture';
import { keepKeysInView } from './keep-keys';
import { LabOverlay } from './panels/overlay';
import { Stopwatch } from './stopwatch';
import { LabView } from './view/view';

export function createLabMode(services: Services): Mode {
  const { shell, physics, viewport } = services;
  const lab = new LabController(physics);
  const exercise = new ExerciseEditor(shell, lab);
  const view = new LabView(lab, exercise, shell.theme);
  const parts = {
    lab,
    exercise,
    view,
    stopwatch: new Stopwatch(lab),
    showsPlots: signal(true),
    showsList: signal(false),
  };
  const keys = new HeldKeys();

  function sendKeys(): void {
    const used = lab.brief.value?.keys?.flatMap((entry) => entry.keys) ?? [];
    lab.hold(LESSON_KEYS.filter((key) => used.includes(key) && keys.has(`Key${key}`)));
  }

  services.actions.add(...labActions(services, parts));

  return {
    icon: Orbit,
    summary: 'Predict how things move, then see it step by step, with the exact answer alongside.',
    enter(_, visit) {
      viewport.view = view;
      parts.showsList.value = false;
      lab.resume();
      lab.run(visit);
      keepKeysInView(viewport, visit);
      exercise.nameWindow(visit);
      view.camera.listen(viewport.element, visit);
      keys.listen(visit, sendKeys);
      viewport.focus();
    },
    exportPicture: () => exportLessonPicture(shell, lab.lesson.value),
    Overlay: () => <LabOverlay shell={shell} {...parts} />,
  };
}
