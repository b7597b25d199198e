import type { Model } from '../../document/assets';
import { hasMark } from './bytes';
import type { SourceFile } from './file-store';
import { InputError } from '../../document/input-error';
import { RemotePathError } from './paths';

export const IMAGE_EXTENSIONS = ['.png', '.jpg', '.jpeg', '.webp'];
export const PNG_MARK = '\x89PNG\r\n\x1a\n';

function mimeTypeOf(bytes: Uint8Array): string | undefined {
  if (hasMark(bytes, PNG_MARK)) return 'image/png';
  if (hasMark(bytes, '\xff\xd8\xff')) return 'image/jpeg';
  return hasMark(bytes, 'RIFF') && hasMark(bytes, 'WEBP', 8) ? 'image/webp' : undefined;
}

/** For what the shape does not depend on: a fault in `read` becomes a warning. */
export function orWarn<T>(model: Model, what: string, read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError) || error instanceof RemotePathError) throw error;
    const warning = `${what} is left out: ${error.message}`;
    if (!model.warnings.includes(warning)) model.warnings.push(warning);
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
    const mimeType = mimeTypeOf(file.bytes);
    if (!mimeType) throw new InputError(`${name}: it is not a PNG, JPEG or WebP image`);
    file.keep?.();
    const known = model.images.findIndex((image) => image.bytes === file.bytes);
    return known >= 0 ? known : model.images.push({ mimeType, bytes: file.bytes }) - 1;
  });
}
