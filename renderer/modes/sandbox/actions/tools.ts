import {
  Bomb,
  Box,
  Crosshair,
  Eye,
  Hand,
  Link,
  type LucideIcon,
  MousePointer2,
} from 'lucide-preact';
import type { Action } from '../../../actions/action';
import type { SandboxParts } from '../parts';
import { type Tool, TOOLS } from '../tools';

const TOOL_ACTIONS: Record<Tool, [LucideIcon, string]> = {
  look: [Eye, 'Look around'],
  select: [MousePointer2, 'Select, move and turn'],
  grab: [Hand, 'Grab and throw'],
  place: [Box, 'Place'],
  shoot: [Crosshair, 'Shoot'],
  explode: [Bomb, 'Explode'],
  join: [Link, 'Join'],
};

export function toolActions({ services, sandbox, tools, view }: SandboxParts): Action[] {
  const { shell, viewport } = services;
  const { gizmo } = view;
  const { rig } = view.scene;

  /** Lets go of one thing at a time. */
  function escape(): void {
    if (rig.mouse.active.value) rig.mouse.release();
    else if (document.activeElement !== viewport.element) viewport.focus();
    else if (sandbox.selected.value ?? tools.joining.value) {
      sandbox.editor.selection.clear();
      tools.joining.value = undefined;
    } else shell.showScreen('home');
  }

  return [
    ...TOOLS.map((tool, i) => ({
      id: `tool-${tool}`,
      label: TOOL_ACTIONS[tool][1],
      icon: TOOL_ACTIONS[tool][0],
      keys: [String(i + 1)],
      isOn: () => tools.tool.value === tool,
      run: () => tools.choose(tool),
    })),
    { id: 'click', label: 'Click in the middle', keys: ['J'], run: tools.clickInMiddle },
    {
      id: 'gizmo',
      label: 'Move or turn',
      keys: ['G'],
      run: () => (gizmo.mode.value = gizmo.mode.value === 'rotate' ? 'translate' : 'rotate'),
    },
    {
      id: 'drop-height',
      label: 'Next drop height',
      keys: ['Enter'],
      onlyInView: true,
      run: sandbox.cycleDropHeight,
    },
    { id: 'back', label: 'Let go, then go home', keys: ['Escape'], run: escape },
  ];
}
