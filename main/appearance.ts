import { type BrowserWindow, nativeTheme } from 'electron';
import type { Settings } from '../core/contracts/ipc/settings';

/** The page's `--night`, which shows until the page has been drawn. */
const BACKGROUNDS = { dark: '#10161d', light: '#f4f6f9' };

/** Zooms the page, and gives the window's own parts the theme. */
export function applyAppearance(window: BrowserWindow, { zoom, theme }: Settings): void {
  nativeTheme.themeSource = theme;
  window.setBackgroundColor(BACKGROUNDS[theme]);
  window.webContents.setZoomFactor(zoom);
}
