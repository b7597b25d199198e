import type { Services } from '../../app/services';
import type { Shortcut } from '../../input/shortcuts';
import { TIME_KEYS } from '../../time/timed-session';
import { COMMAND_KEY } from '../../ui/keys';
import type { Mode } from '../mode';
import type { SandboxController } from './controller';
import { TOOLS, type Tools } from './tools';
import type { SandboxView } from './view/view';

export const KEYS: Mode['keys'] = {
  Sandbox: [
    ...TIME_KEYS,
    { keys: ['Enter'], does: 'Next drop height' },
    { keys: ['X'], does: 'Compare engines' },
    { keys: ['Esc'], does: 'Let go, then go home' },
  ],
  'Sandbox tools': [
    { keys: ['1', '2', '3'], does: 'Look, select, grab' },
    { keys: ['4', '5', '6', '7'], does: 'Place, shoot, explode, join' },
    { keys: ['J'], does: 'Click in the middle' },
    { keys: ['G'], does: 'Move or turn' },
    { keys: ['F'], does: 'Push the selected body' },
    { keys: ['V'], does: 'Plot it' },
    { keys: ['K'], does: 'Pin it' },
    { keys: [`${COMMAND_KEY} D`, 'Del'], does: 'Duplicate, delete' },
    { keys: [`${COMMAND_KEY} Z`], does: 'Undo; with Shift, redo' },
  ],
  'Sandbox camera': [
    { keys: ['W', 'A', 'S', 'D'], does: 'Fly' },
    { keys: ['E', 'Space'], does: 'Up' },
    { keys: ['Q', 'C'], does: 'Down' },
    { keys: ['Shift'], does: 'Faster' },
    { keys: ['Drag', ',', '.'], does: 'Orbit' },
    { keys: ['Right drag'], does: 'Pan' },
    { keys: ['Wheel'], does: 'Zoom' },
    { keys: ['O'], does: 'Zoom to the selected body' },
    { keys: ['H'], does: 'Back to the start' },
  ],
};

export function shortcutsFor(
  { shell, viewport }: Services,
  sandbox: SandboxController,
  tools: Tools,
  { scene: { rig }, gizmo }: SandboxView,
  onCompare: () => void,
): Shortcut[] {
  /** Lets go of one thing at a time. */
  function escape(): void {
    if (rig.mouse.active.value) rig.mouse.release();
    else if (document.activeElement !== viewport.element) viewport.focus();
    else if (sandbox.selected.value ?? tools.joining.value)
      sandbox.selectedKey.value = tools.joining.value = undefined;
    else shell.showScreen('home');
  }
  return [
    ...sandbox.shortcuts(),
    { key: 'x', run: onCompare },
    { key: 'enter', onlyInView: true, run: sandbox.cycleDropHeight },
    { key: 'v', run: () => sandbox.toggleOverlay('trace') },
    { key: 'h', run: rig.goHome },
    { key: 'o', run: tools.zoomToSelected },
    { key: 'j', run: tools.clickInMiddle },
    { key: 'f', run: tools.push },
    { key: 'k', run: sandbox.togglePin },
    {
      key: 'g',
      run: () => (gizmo.mode.value = gizmo.mode.value === 'rotate' ? 'translate' : 'rotate'),
    },
    { key: 'delete', run: sandbox.remove },
    { key: 'backspace', run: sandbox.remove },
    { key: 'escape', run: escape },
    ...TOOLS.map((tool, i) => ({ key: String(i + 1), run: () => tools.choose(tool) })),
  ];
}
