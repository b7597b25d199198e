import {
  Bomb,
  Box,
  Crosshair,
  Eye,
  Flag,
  Hand,
  Link,
  type LucideIcon,
  Magnet,
  MountainSnow,
  MousePointer2,
  Move3d,
  Scale3d,
} from 'lucide-preact';
import type { Action } from '../../../actions/action';
import type { KeyHelp } from '../../../ui/keys';
import { toggling } from '../../../viewport/view-actions';
import type { SandboxParts } from '../parts';
import type { GizmoMode } from '../tools/handle';
import { type Tool, TOOLS } from '../tools/tools';

const TOOL_ACTIONS: Record<Tool, [LucideIcon, string]> = {
  look: [Eye, 'Look around'],
  select: [MousePointer2, 'Select, move and turn'],
  grab: [Hand, 'Grab and throw'],
  place: [Box, 'Place'],
  shoot: [Crosshair, 'Shoot'],
  explode: [Bomb, 'Explode'],
  join: [Link, 'Join'],
};

export const TOOL_GESTURES: readonly KeyHelp[] = [
  { keys: ['Shift click'], does: 'Select one more' },
  { keys: ['Drag'], does: 'Select in a box' },
  { keys: ['Double click'], does: 'Select a whole group' },
  { keys: ['Ctrl drag'], does: 'Snap the gizmo' },
  { keys: ['Alt click'], does: 'Join without snapping' },
];

export function toolActions({ services, sandbox, tools, view, driver }: SandboxParts): Action[] {
  const { shell, viewport } = services;
  const { gizmo, array, join, snapping } = tools;
  const { selection } = sandbox.editor;
  const { rig } = view.scene;

  /** Lets go of one thing at a time. */
  function escape(): void {
    if (rig.mouse.active.value) rig.mouse.release();
    else if (driver.driven.value !== undefined) driver.stop();
    else if (array.session.value) array.cancel();
    else if (document.activeElement !== viewport.element) viewport.focus();
    else if (selection.size > 0 || join.first.value) {
      selection.clear();
      join.cancel();
    } else shell.showScreen('home');
  }

  function useGizmo(mode: GizmoMode, otherwise: GizmoMode): void {
    gizmo.mode.value = gizmo.mode.value === mode ? otherwise : mode;
    if (selection.size > 0) tools.choose('select');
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
      icon: Move3d,
      keys: ['G'],
      run: () => useGizmo('translate', 'rotate'),
    },
    {
      id: 'gizmo-scale',
      label: 'Resize',
      icon: Scale3d,
      keys: ['Y'],
      run: () => useGizmo('scale', 'translate'),
    },
    {
      id: 'snap',
      label: 'Snap to the grid and angles',
      icon: Magnet,
      keys: ['U'],
      ...toggling(snapping.isOn),
    },
    {
      id: 'snap-surfaces',
      label: 'Snap to surfaces',
      icon: MountainSnow,
      keys: ['Shift+U'],
      ...toggling(snapping.toSurfaces),
    },
    {
      id: 'start-here',
      label: 'Start from here',
      icon: Flag,
      run: () => sandbox.editor.startFromHere(),
    },
    {
      id: 'make-array',
      label: 'Make the array',
      keys: ['Enter'],
      onlyInView: true,
      isEnabled: () => array.session.value !== undefined,
      run: array.apply,
    },
    {
      id: 'drop-height',
      label: 'Next drop height',
      keys: ['Enter'],
      onlyInView: true,
      isEnabled: () => !array.session.value && sandbox.settings.value.rain !== undefined,
      run: sandbox.cycleDropHeight,
    },
    { id: 'back', label: 'Let go, then go home', keys: ['Escape'], run: escape },
  ];
}
