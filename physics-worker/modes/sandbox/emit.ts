import type { SandboxProtocol } from '../../../core/contracts/sandbox/messages';

/** Tells the page something. */
export type Emit = (event: SandboxProtocol['event']) => void;
