import { type BrowserWindow, nativeTheme, type Rectangle } from 'electron';
import { PAGE_COLORS, type Settings } from '../core/contracts/ipc/settings';

/** Zooms the page, and gives the window's own parts the theme. */
export function applyAppearance(window: BrowserWindow, { zoom, theme }: Settings): void {
  nativeTheme.themeSource = theme;
  window.setBackgroundColor(PAGE_COLORS[theme]);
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
