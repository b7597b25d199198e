// The names by which the preload script joins the page to main. It loads before anything is drawn,
// so this file imports nothing.

/** Main tells the preload script the names of the requests with this process argument. */
export const REQUESTS_FLAG = '--tumble-requests=';
/** All events share one channel, and carry their name. */
export const EVENT_CHANNEL = 'event';
/** Brings a numbered port, by which a file's assets reach the page without passing main. */
export const DELIVERY_CHANNEL = 'delivery';
/** The event that the preload script sends to the page's window once the bridge is there. */
export const BRIDGE_READY = 'bridgeready';
