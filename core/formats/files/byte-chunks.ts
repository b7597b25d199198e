export const bytesOf = (view: ArrayBufferView): Uint8Array =>
  new Uint8Array(view.buffer, view.byteOffset, view.byteLength);

const CHUNK_BYTES = 2 ** 20;

/** Gathers many small pieces into few chunks, so that a large file needs no single large block. */
export class ByteChunks {
  readonly #full: Uint8Array[] = [];
  #open = new Uint8Array(CHUNK_BYTES);
  #used = 0;

  get byteLength(): number {
    return this.#full.length * CHUNK_BYTES + this.#used;
  }

  /** Copies `bytes`. */
  append(bytes: Uint8Array): void {
    let rest = bytes;
    while (rest.length > CHUNK_BYTES - this.#used) {
      const room = CHUNK_BYTES - this.#used;
      this.#open.set(rest.subarray(0, room), this.#used);
      this.#full.push(this.#open);
      this.#open = new Uint8Array(CHUNK_BYTES);
      this.#used = 0;
      rest = rest.subarray(room);
    }
    this.#open.set(rest, this.#used);
    this.#used += rest.length;
  }

  /** Each has a buffer of its own, so it can be transferred. */
  chunks(): Uint8Array[] {
    return [...this.#full, this.#open.slice(0, this.#used)];
  }
}
