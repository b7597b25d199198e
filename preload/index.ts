import { contextBridge, ipcRenderer } from 'electron';
import { type Bridge, EVENT_CHANNEL, REQUESTS } from './contract';

const requests = Object.keys(REQUESTS).map((name) => [
  name,
  (payload: unknown) => ipcRenderer.invoke(name, payload),
]);

const on: Bridge['on'] = (wanted, listener) => {
  ipcRenderer.on(EVENT_CHANNEL, (_, name: string, payload: unknown) => {
    if (name === wanted) listener(payload as never);
  });
};

contextBridge.exposeInMainWorld('tumble', { ...Object.fromEntries(requests), on });
