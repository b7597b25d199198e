/** An engine cannot run on this machine. The message says why, and what would help. */
export class EngineUnavailableError extends Error {}

/** A world was asked to hold more bodies or contacts than it has room for, or a body beyond its engine. */
export class CapacityError extends Error {}

/** An engine has found a fault in itself, and given up on one world. */
export class EngineError extends Error {}

/** An engine cannot do what a def asks, nor anything like it. The message names both. */
export class UnsupportedError extends CapacityError {}
