/** What the readers need from their host. A decoder is asked for only when a file needs it. */
export interface Tools {
  dracoDecoder(): Promise<unknown>;
  meshoptDecoder(): Promise<unknown>;
  /** Of zlib data. Throws if that is damaged, or would be longer than `maxLength`. */
  inflate(bytes: Uint8Array, maxLength: number): Uint8Array;
  /** Wraps bytes as zlib data. It need not make them smaller. */
  deflate(bytes: Uint8Array): Uint8Array;
  onProgress?: OnProgress;
}

/** `share` runs from 0 to 1. */
export type OnProgress = (share: number, label: string) => void;
