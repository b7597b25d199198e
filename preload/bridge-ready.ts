/** The event that the preload script sends to the page's window once the bridge is there. */
export const BRIDGE_READY = 'bridgeready';
