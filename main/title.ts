import type { BrowserWindow } from 'electron';

/** The document that the window's title names. */
export interface Title {
  name: string | undefined;
  isChanged: boolean;
}

export function showTitle(window: BrowserWindow, { name, isChanged }: Title): void {
  if (window.isDestroyed()) return;
  window.setTitle(name === undefined ? 'Tumble' : `${isChanged ? '• ' : ''}${name} – Tumble`);
  window.setDocumentEdited(isChanged);
}
