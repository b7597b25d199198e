import { SunMoon, ZoomIn, ZoomOut } from 'lucide-preact';
import { ZOOM_STEPS } from '../../core/contracts/ipc/settings';
import type { Action } from '../actions/action';
import type { Shell } from './shell';

/** The zoom and the theme of the whole interface. */
export function appearanceActions(shell: Shell): Action[] {
  const zoomingTo = (
    next: () => number | undefined,
  ): Pick<Action, 'menu' | 'isEnabled' | 'run'> => ({
    menu: 'view/appearance',
    isEnabled: () => next() !== undefined,
    run: () => shell.changeSettings({ zoom: next() ?? shell.zoom.value }),
  });
  return [
    {
      id: 'zoom-in',
      label: 'Larger interface',
      icon: ZoomIn,
      keys: ['Mod+=', 'Mod+Plus', 'Mod+Shift+Plus'],
      menuLabel: 'Zoom &In',
      ...zoomingTo(() => ZOOM_STEPS.find((step) => step > shell.zoom.value)),
    },
    {
      id: 'zoom-out',
      label: 'Smaller interface',
      icon: ZoomOut,
      keys: ['Mod+-'],
      menuLabel: 'Zoom &Out',
      ...zoomingTo(() => ZOOM_STEPS.findLast((step) => step < shell.zoom.value)),
    },
    {
      id: 'theme',
      label: 'Light or dark theme',
      icon: SunMoon,
      menu: 'view/appearance',
      menuLabel: 'Light or &Dark Theme',
      run: () => shell.changeSettings({ theme: shell.theme.value === 'dark' ? 'light' : 'dark' }),
    },
  ];
}
