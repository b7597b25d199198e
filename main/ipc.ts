// The one gateway between the page and main.
import { ipcMain, type WebContents } from 'electron';
import { z } from 'zod';
import {
  type Payload,
  type Reply,
  type RequestName,
  REQUESTS,
} from '../core/contracts/ipc/contract';
import { PAGE_URL } from './scheme';

export type Handlers = {
  [N in RequestName]: (payload: Payload<N>) => Reply<N> | Promise<Reply<N>>;
};

/** Answers requests that come from the page's own top frame and fit the contract, and no others. */
export function serveRequests(page: WebContents, handlers: Handlers): void {
  for (const name of Object.keys(REQUESTS) as RequestName[]) {
    ipcMain.handle(name, ({ senderFrame }, payload: unknown) => {
      if (senderFrame !== page.mainFrame || senderFrame.url !== PAGE_URL) {
        throw new Error(`${name} did not come from the app's page`);
      }
      const checked = REQUESTS[name].safeParse(payload);
      if (!checked.success)
        throw new Error(`${name} was refused: ${z.prettifyError(checked.error)}`);
      return handlers[name](checked.data as never);
    });
  }
}
