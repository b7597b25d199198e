// The names of files within a scene: forward slashes, relative to the scene unless absolute.
import { InputError } from '../../document/input-error';

const forwardSlashes = (path: string): string => path.replaceAll('\\', '/');

export const isAbsolute = (path: string): boolean => /^([a-z]:|[\\/])/i.test(path);
export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);
export const nameOf = (path: string): string => forwardSlashes(path).split('/').at(-1) ?? '';
/** In lower case, with its dot. */
export const extensionOf = (path: string): string => /\.\w+$/.exec(path)?.[0].toLowerCase() ?? '';

/** Without `.`, doubled slashes, or any `..` but leading ones. */
export function normalizePath(path: string): string {
  const steps: string[] = [];
  for (const step of forwardSlashes(path).split('/')) {
    if (step === '' || step === '.') continue;
    if (step === '..' && steps.length > 0 && steps.at(-1) !== '..') steps.pop();
    else steps.push(step);
  }
  return (/^[\\/]/.test(path) ? '/' : '') + steps.join('/');
}

export class RemotePathError extends InputError {}

/** Even to look at a network path would send the user's sign-in to that server, on Windows. */
export function refuseRemote(reference: string): void {
  // One letter before a colon is a drive, not a scheme.
  const isRemote = (path: string): boolean => /^([a-z][a-z\d+.-]+:|\/\/|\/\?\?\/)/i.test(path);
  const path = forwardSlashes(reference.trim());
  if (isRemote(path) || (isAbsolute(path) && isRemote(normalizePath(path)))) {
    throw new RemotePathError(
      `"${reference.slice(0, 200)}" is a URL or a network path; only local files are read`,
    );
  }
}
