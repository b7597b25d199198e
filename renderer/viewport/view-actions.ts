// What several modes do alike, on the same keys.
import type { Signal } from '@preact/signals';
import { Focus, type LucideIcon } from 'lucide-preact';
import type { Action } from '../actions/action';

export const resetCamera = (run: () => void): Action => ({
  id: 'reset-camera',
  label: 'Reset the camera',
  icon: Focus,
  keys: ['H'],
  menu: 'view/camera',
  menuLabel: '&Reset the Camera',
  run,
});

export const togglePanel = (isOpen: Signal<boolean>, icon: LucideIcon): Action => ({
  id: 'panel',
  label: 'Show the panel',
  icon,
  keys: ['P'],
  menu: 'view/panels',
  menuLabel: 'Show or Hide the &Panel',
  ...toggling(isOpen),
});

/** The part of an action that flips a switch. */
export const toggling = (state: Signal<boolean>): Pick<Action, 'isOn' | 'run'> => ({
  isOn: () => state.value,
  run: () => (state.value = !state.value),
});
