import { contextBridge, ipcRenderer, webUtils } from 'electron';
import {
  BRIDGE_READY,
  DELIVERY_CHANNEL,
  EVENT_CHANNEL,
  REQUESTS_FLAG,
} from '../core/contracts/ipc/channels';
import type { Bridge } from '../core/contracts/ipc/contract';

declare const window: EventTarget & {
  postMessage(message: unknown, origin: string, transfer: readonly unknown[]): void;
};

const flag = process.argv.find((argument) => argument.startsWith(REQUESTS_FLAG)) ?? '';
const names = flag.slice(REQUESTS_FLAG.length).split(',');
const requests = names.map((name) => [
  name,
  (payload: unknown) => ipcRenderer.invoke(name, payload),
]);

const on: Bridge['on'] = (wanted, listener) => {
  ipcRenderer.on(EVENT_CHANNEL, (_, name: string, payload: unknown) => {
    if (name === wanted) listener(payload as never);
  });
};

// A page cannot make a File that has a path, so the only paths that reach main are the user's.
const openDroppedPath: Bridge['openDroppedPath'] = async (file) => {
  const path = webUtils.getPathForFile(file as File);
  if (path) await ipcRenderer.invoke('openDroppedPath', path);
  return path !== '';
};

// The bridge would copy what passes it, and cannot pass a port.
ipcRenderer.on(DELIVERY_CHANNEL, ({ ports }, delivery: number) => {
  window.postMessage({ [DELIVERY_CHANNEL]: delivery }, '/', ports);
});

contextBridge.exposeInMainWorld('tumble', { ...Object.fromEntries(requests), on, openDroppedPath });
window.dispatchEvent(new Event(BRIDGE_READY));
