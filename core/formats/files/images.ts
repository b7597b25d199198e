import { imageDimensionsFromData } from 'image-dimensions';
import type { Model } from '../../document/assets';
import { sumOf } from '../../math/statistics';
import type { SourceFile } from './file-store';
import { InputError } from '../../document/input-error';
import { RemotePathError } from './paths';

export const IMAGE_EXTENSIONS = ['.png', '.jpg', '.jpeg', '.webp'];
const IMAGE_TYPES = ['png', 'jpeg', 'webp'];

/** To be scaled down an image is decoded whole, and this many pixels take 1 GB. */
const MAX_PIXELS = 16_384 ** 2;
const MAX_DRAWN_SIDE = 4096;
/** For all of a model's images. They take 700 MB on the GPU. */
const MAX_DRAWN_PIXELS = 8 * MAX_DRAWN_SIDE ** 2;

function mimeTypeOf(name: string, bytes: Uint8Array): string {
  const header = imageDimensionsFromData(bytes);
  if (!header || !IMAGE_TYPES.includes(header.type))
    throw new InputError(`${name}: it is not a PNG, JPEG or WebP image`);
  const { type, width, height } = header;
  if (width * height > MAX_PIXELS)
    throw new InputError(`${name}: it is ${width} × ${height} pixels; the limit is 16384 × 16384`);
  return `image/${type}`;
}

export function warn({ warnings }: Model, warning: string): void {
  if (!warnings.includes(warning)) warnings.push(warning);
}

/** For what the shape does not depend on: a fault in `read` becomes a warning. */
export function orWarn<T>(model: Model, what: string, read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError) || error instanceof RemotePathError) throw error;
    warn(model, `${what} is left out: ${error.message}`);
    return undefined;
  }
}

/** Adds an image to a model, once, and gives its index. */
export function addImage(
  model: Model,
  name: string,
  open: () => Pick<SourceFile, 'bytes'> & Partial<SourceFile>,
): number | undefined {
  return orWarn(model, 'A texture', () => {
    const file = open();
    const known = model.images.findIndex((image) => image.bytes === file.bytes);
    if (known >= 0) return known;
    const mimeType = mimeTypeOf(name, file.bytes);
    file.keep?.();
    return model.images.push({ mimeType, bytes: file.bytes }) - 1;
  });
}

/** Once a model has all its images: marks those that are to be drawn smaller, and says so. */
export function limitImages(model: Model): Model {
  const sizes = model.images.map(
    ({ bytes }) => imageDimensionsFromData(bytes) ?? { width: 1, height: 1 },
  );
  const within = (side: number): (readonly [number, number])[] =>
    sizes.map(({ width, height }) => {
      const shrink = Math.min(1, side / Math.max(width, height));
      return [Math.ceil(width * shrink), Math.ceil(height * shrink)];
    });
  let side = MAX_DRAWN_SIDE;
  while (sumOf(within(side), ([width, height]) => width * height) > MAX_DRAWN_PIXELS) side /= 2;
  within(side).forEach((drawn, i) => {
    const { width, height } = sizes[i];
    if (Math.max(width, height) <= side) return;
    model.images[i].drawnSize = drawn;
    warn(
      model,
      `A texture of ${width} × ${height} pixels is drawn at ${drawn.join(' × ')}, to fit in memory.`,
    );
  });
  return model;
}
