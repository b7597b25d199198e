/** `at` is a place in a video file, in bytes, or the number of a frame that is a PNG. */
export type Write = (bytes: Uint8Array<ArrayBuffer>, at: number) => Promise<void>;

/** Takes frames from a canvas, and writes them as they come. */
export interface Encoder {
  addFrame(frame: number): Promise<void>;
  /** The next stretch. */
  addSound?: (buffer: AudioBuffer) => Promise<void>;
  finish?(): Promise<void>;
  cancel?(): Promise<void>;
}

export function pngEncoder(canvas: HTMLCanvasElement, write: Write): Encoder {
  return {
    async addFrame(frame) {
      const picture = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
      if (!picture) throw new Error('There is not enough memory for the picture.');
      await write(new Uint8Array(await picture.arrayBuffer()), frame);
    },
  };
}
