import { computed } from '@preact/signals';
import type { ActionGroup } from '../../../actions/action';
import { timeActions } from '../../../editor/timeline/time-actions';
import { breakingActions } from '../breaking/actions';
import { compareActions } from '../compare/actions';
import { filmActions } from '../film/actions';
import type { SandboxParts } from '../parts';
import { rigActions } from '../rigs/actions';
import { DRIVING_GESTURES } from '../rigs/driving-hint';
import { animationActions } from './animation';
import { arrangeActions } from './arrange';
import { editActions } from './edit';
import { fileActions } from './file';
import { objectActions } from './object';
import { selectionActions } from './selection';
import { TOOL_GESTURES, toolActions } from './tools';
import { CAMERA_GESTURES, viewActions } from './view';
import { volumeActions } from './volumes';

export function sandboxActions(parts: SandboxParts): ActionGroup[] {
  const { services, sandbox, compare, compareView } = parts;
  const shows = (): boolean => services.shell.screen.value === 'sandbox';
  const applies = (): boolean => shows() && !compare.isOn.value;
  const isComparing = (): boolean => shows() && compare.isOn.value;
  // So that a new scene is still at its start when the building begins.
  const canPlay = computed(() => {
    const { bodyCount, settings } = sandbox.editor.document.value;
    return (
      bodyCount > 0 ||
      settings.rain !== undefined ||
      sandbox.editor.history.undoLabel.value !== undefined
    );
  });
  return [
    { title: 'Tools', applies, actions: toolActions(parts) },
    { title: 'Edit', applies, actions: editActions(parts) },
    { title: 'Selection', applies, actions: selectionActions(parts), gestures: TOOL_GESTURES },
    { title: 'Object', applies, actions: objectActions(parts) },
    { title: 'Arrange', applies, actions: arrangeActions(parts) },
    { title: 'Breaking', applies, actions: breakingActions(parts) },
    { title: 'Fields and emitters', applies, actions: volumeActions(parts) },
    { title: 'Animation', applies, actions: animationActions(parts) },
    { title: 'Rigs', applies, actions: rigActions(parts), gestures: DRIVING_GESTURES },
    { title: 'Camera and film', applies, actions: filmActions(parts) },
    { title: 'View', applies, actions: viewActions(parts) },
    { title: 'Comparison', applies: isComparing, actions: compareActions(compare, compareView) },
    { title: 'Camera', applies: shows, actions: [], gestures: CAMERA_GESTURES },
    timeActions(sandbox, applies, () => canPlay.value),
    timeActions(compare, isComparing),
    ...fileActions(parts),
  ];
}
