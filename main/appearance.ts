import { type BrowserWindow, nativeTheme, type Rectangle } from 'electron';
import type { Settings } from '../core/contracts/ipc/settings';

/** The page's `--night`, which shows until the page has been drawn. */
const BACKGROUNDS = { dark: '#10161d', light: '#f4f6f9' };

/** Zooms the page, and gives the window's own parts the theme. */
export function applyAppearance(window: BrowserWindow, { zoom, theme }: Settings): void {
  nativeTheme.themeSource = theme;
  window.setBackgroundColor(BACKGROUNDS[theme]);
  window.webContents.setZoomFactor(zoom);
}

/** A PNG of what the page shows in a rectangle of CSS pixels. */
export async function capturePage(
  { webContents }: BrowserWindow,
  { x, y, width, height }: Rectangle,
): Promise<Uint8Array> {
  const zoomed = (pixels: number): number => Math.round(pixels * webContents.getZoomFactor());
  const area = { x: zoomed(x), y: zoomed(y), width: zoomed(width), height: zoomed(height) };
  return (await webContents.capturePage(area)).toPNG();
}
