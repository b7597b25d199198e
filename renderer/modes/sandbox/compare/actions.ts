import { ArrowLeft, Bomb, Box, Crosshair, Eye, Table } from 'lucide-preact';
import type { Action } from '../../../actions/action';
import { resetCamera, togglePanel } from '../../../viewport/view-actions';
import type { CompareController } from './controller';
import { useTool } from './enter';
import type { CompareView } from './view';

/** On the same keys as the Sandbox's own. */
export const COMPARE_TOOLS = [
  { tool: 'look', icon: Eye, label: 'Look around', keys: ['1'] },
  { tool: 'drop', icon: Box, label: 'Drop a box', keys: ['4'] },
  { tool: 'shoot', icon: Crosshair, label: 'Shoot', keys: ['5'] },
  { tool: 'explode', icon: Bomb, label: 'Explode', keys: ['6'] },
] as const;

export function compareActions(compare: CompareController, view: CompareView): Action[] {
  const { layout } = compare;
  return [
    ...COMPARE_TOOLS.map(({ tool, ...action }) => ({
      ...action,
      id: `tool-${tool}`,
      isOn: () => compare.tool.value === tool,
      run: () => (compare.tool.value = tool),
    })),
    { id: 'click', label: 'Click in the middle', keys: ['J'], run: () => useTool(compare, view) },
    {
      id: 'layout',
      label: 'Side by side, or as ghosts',
      keys: ['G'],
      run: () => (layout.value = layout.value === 'split' ? 'ghosts' : 'split'),
    },
    togglePanel(compare.panelOpen, Table),
    resetCamera(view.scene.rig.goHome),
    {
      id: 'back',
      label: 'Back to the scene',
      icon: ArrowLeft,
      keys: ['Escape', 'X'],
      run: compare.toggle,
    },
  ];
}
