import { BRIDGE_READY } from '../../core/contracts/ipc/channels';
import type { Bridge } from '../../core/contracts/ipc/contract';

/** Electron may run a preload script that is a module after the page's own. */
export async function waitForBridge(): Promise<Bridge> {
  if (!('tumble' in window))
    await new Promise((resolve) => addEventListener(BRIDGE_READY, resolve, { once: true }));
  return (window as unknown as { tumble: Bridge }).tumble;
}
