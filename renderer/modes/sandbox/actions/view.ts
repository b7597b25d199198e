import {
  ChartSpline,
  Columns2,
  Grid3x3,
  Link2,
  ListTree,
  type LucideIcon,
  Moon,
  MoveUpRight,
  SlidersHorizontal,
  Sparkle,
} from 'lucide-preact';
import type { Action } from '../../../actions/action';
import type { KeyHelp } from '../../../ui/keys';
import { resetCamera, togglePanel, toggling } from '../../../viewport/view-actions';
import { type Overlay, OVERLAYS } from '../controller';
import type { SandboxParts } from '../parts';

const OVERLAY_ACTIONS: Record<Overlay, [LucideIcon, label: string, keys?: string[]]> = {
  colliders: [Grid3x3, 'Show colliders'],
  contacts: [Sparkle, 'Show contact points and normals'],
  velocities: [MoveUpRight, 'Show velocities'],
  sleeping: [Moon, 'Show sleeping bodies'],
  joints: [Link2, 'Show joints'],
  trace: [ChartSpline, 'Plot the selected body', ['V']],
};

export const CAMERA_GESTURES: readonly KeyHelp[] = [
  { keys: ['W', 'A', 'S', 'D'], does: 'Fly' },
  { keys: ['E', 'Space'], does: 'Up' },
  { keys: ['Q', 'C'], does: 'Down' },
  { keys: ['Shift'], does: 'Faster' },
  { keys: ['Drag', ',', '.'], does: 'Orbit' },
  { keys: ['Right drag', 'Alt drag'], does: 'Orbit, in Select and Grab' },
  { keys: ['Right drag', 'Middle drag'], does: 'Pan' },
  { keys: ['Wheel'], does: 'Zoom' },
];

export function viewActions({ sandbox, outliner, view, compare }: SandboxParts): Action[] {
  return [
    resetCamera(view.scene.rig.goHome),
    togglePanel(sandbox.panelOpen, SlidersHorizontal),
    {
      id: 'outliner',
      label: 'Show the outliner',
      icon: ListTree,
      keys: ['I'],
      menu: 'view/panels',
      menuLabel: 'Show or Hide the &Outliner',
      ...toggling(outliner.isOpen),
    },
    ...OVERLAYS.map((overlay) => {
      const [icon, label, keys] = OVERLAY_ACTIONS[overlay];
      return {
        id: `show-${overlay}`,
        label,
        icon,
        keys,
        isOn: () => sandbox.overlays.value.includes(overlay),
        run: () => sandbox.toggleOverlay(overlay),
      };
    }),
    { id: 'compare', label: 'Compare engines', icon: Columns2, keys: ['X'], run: compare.toggle },
  ];
}
