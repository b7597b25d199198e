import { Columns2, Grid3x3, Scan } from 'lucide-preact';
import type { Action, ActionGroup } from '../../../../actions/action';
import type { Services } from '../../../../app/services';
import { WHOLE_COURT } from '../canvas/framing';
import type { LevelEditor } from '../level-editor';
import { TOOL_IDS, TOOLS } from '../tools';
import { editActions } from './edit';
import { fileActions, levelListActions, PLAY_KEY } from './set';

const GESTURES = [
  { keys: ['Right drag'], does: 'Erase' },
  { keys: ['Wheel'], does: 'Zoom' },
  { keys: ['Middle drag'], does: 'Pan' },
];

function toolActions(parts: LevelEditor): Action[] {
  const { editor, tool, brush, isSymmetric, framing } = parts;
  return [
    ...TOOL_IDS.map((id): Action => {
      const { label, icon, key } = TOOLS[id];
      return {
        id: `level-tool-${id}`,
        label,
        icon,
        keys: id === 'select' ? [key, 'Escape'] : [key],
        isOn: () => tool.value === id,
        run() {
          tool.value = id;
          if (id !== 'select') editor.selection.clear();
        },
      };
    }),
    {
      id: 'level-grid',
      label: 'Snap to the grid',
      icon: Grid3x3,
      keys: ['G'],
      isOn: () => brush.value.snaps,
      run: () => parts.changeBrush({ snaps: !brush.value.snaps }),
    },
    {
      id: 'level-symmetry',
      label: 'Draw in both halves',
      icon: Columns2,
      keys: ['X'],
      isOn: () => isSymmetric.value,
      run: () => (isSymmetric.value = !isSymmetric.value),
    },
    {
      id: 'level-fit',
      label: 'Show the whole court',
      icon: Scan,
      keys: ['F'],
      run: () => (framing.value = WHOLE_COURT),
    },
  ];
}

export function levelEditorActions(services: Services, parts: LevelEditor): ActionGroup[] {
  const applies = (): boolean => parts.isShown.value;
  const back = {
    id: 'level-return',
    label: 'Back to the editor',
    keys: [PLAY_KEY],
    run: parts.show,
  };
  return [
    {
      title: 'Level set',
      applies,
      actions: [...fileActions(services, parts), ...levelListActions(parts)],
    },
    { title: 'Edit', applies, actions: editActions(parts) },
    { title: 'Tools', applies, actions: toolActions(parts), gestures: GESTURES },
    { title: 'Breakout', applies: () => parts.isTesting.value, actions: [back] },
  ];
}
