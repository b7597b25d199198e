import type { LucideIcon } from 'lucide-preact';
import type { MenuEntry, MenuSection } from '../../core/contracts/ipc/menu';
import type { KeyHelp } from '../ui/keys';

/** Something that the user can do. Menus, toolbars, keys, the palette and F1 are all made from these. */
export interface Action {
  /** Also its menu item's. Modes that never show together may share one. */
  id: string;
  label: string;
  icon?: LucideIcon;
  /** Such as `K`, `Delete` or `Mod+Shift+S`, where Mod is Ctrl or ⌘. The first is the one shown. */
  keys?: readonly string[];
  /** Whether holding the key runs it again and again. */
  repeats?: boolean;
  /** Tab and Enter belong to whatever control has the focus; only the view gives them up. */
  onlyInView?: boolean;
  /** A text field keeps these keys for itself. */
  textRole?: MenuEntry['textRole'];
  menu?: MenuSection;
  /** In place of `label` there. An ampersand marks the access key. */
  menuLabel?: string;
  /** These two are read inside effects, so whatever shows the action follows the signals in them. */
  isEnabled?: () => boolean;
  isOn?: () => boolean;
  /** For a switch that reads differently while it is on, as Mute does. */
  whenOn?: { label: string; icon?: LucideIcon };
  run: () => unknown;
}

export interface ActionGroup {
  /** Its heading in F1 and in the palette. Groups with one title are listed as one. */
  title: string;
  /** Whether its mode shows. */
  applies: () => boolean;
  actions: readonly Action[];
  /** For F1: what the mouse and held keys do. */
  gestures?: readonly KeyHelp[];
}

export const isEnabled = (action: Action): boolean => action.isEnabled?.() ?? true;

/** Its label and icon as they are now. */
export function appearanceOf(action: Action): { label: string; icon?: LucideIcon } {
  return { label: action.label, icon: action.icon, ...(action.isOn?.() && action.whenOn) };
}
