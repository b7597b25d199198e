import type { ActionGroup } from '../../../actions/action';
import { timeActions } from '../../../editor/timeline/time-actions';
import { compareActions } from '../compare/actions';
import type { SandboxParts } from '../parts';
import { editActions } from './edit';
import { fileActions } from './file';
import { toolActions } from './tools';
import { CAMERA_GESTURES, viewActions } from './view';

export function sandboxActions(parts: SandboxParts): ActionGroup[] {
  const { services, sandbox, compare, compareView } = parts;
  const shows = (): boolean => services.shell.screen.value === 'sandbox';
  const applies = (): boolean => shows() && !compare.isOn.value;
  const isComparing = (): boolean => shows() && compare.isOn.value;
  return [
    { title: 'Tools', applies, actions: toolActions(parts) },
    { title: 'Edit', applies, actions: editActions(parts) },
    { title: 'View', applies, actions: viewActions(parts) },
    { title: 'Comparison', applies: isComparing, actions: compareActions(compare, compareView) },
    { title: 'Camera', applies: shows, actions: [], gestures: CAMERA_GESTURES },
    timeActions(sandbox, applies),
    timeActions(compare, isComparing),
    ...fileActions(parts),
  ];
}
