import type { Vhacd } from '../../geometry/decomposition';

/** What the readers need from their host. A decoder is asked for only when a file needs it. */
export interface Tools {
  dracoDecoder(): Promise<unknown>;
  meshoptDecoder(): Promise<unknown>;
  /** Gives red, green, blue and alpha for each pixel, and rejects if the image is damaged. */
  pngDecoder(): Promise<(bytes: Uint8Array, depth: 8 | 16) => Promise<ArrayLike<number>>>;
  vhacd(): Promise<Vhacd>;
  onProgress?: OnProgress;
}

/** `share` runs from 0 to 1. */
export type OnProgress = (share: number, label: string) => void;
