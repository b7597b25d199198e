import { signal } from '@preact/signals';
import { Orbit } from 'lucide-preact';
import { LESSON_KEYS } from '../../../core/contracts/lab';
import type { Services } from '../../app/services';
import { HeldKeys } from '../../input/held-keys';
import type { Mode } from '../mode';
import { labActions } from './actions';
import { LabController } from './controller';
import { LabOverlay } from './panels/overlay';
import { Stopwatch } from './stopwatch';
import { LabView } from './view/view';

export function createLabMode(services: Services): Mode {
  const { shell, physics, viewport } = services;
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

  services.actions.add(...labActions(services, parts));

  return {
    icon: Orbit,
    summary: 'Learn how things move in games, step by step, with the exact answer alongside.',
    enter(_, visit) {
      viewport.view = view;
      parts.showsList.value = false;
      if (!lab.lesson.value) lab.open();
      lab.run(visit);
      view.camera.listen(viewport.element, visit);
      keys.listen(visit, sendKeys);
      viewport.focus();
    },
    Overlay: () => <LabOverlay shell={shell} {...parts} />,
  };
}
