// The bytes behind the models on the clipboard, which a scene needs in order to be saved.
import { normalizePath } from '../../core/formats/files/paths';
import type { Sources } from './jobs';

/** What these assets are made of, and nothing else. */
export function sourcesOf({ files, needs }: Sources, assets: readonly string[]): Sources {
  const names = new Set(assets);
  const wanted = new Map([...needs].filter(([asset]) => names.has(asset)));
  const paths = new Set([...wanted.values()].flatMap((each) => [...each]));
  return { files: new Map([...files].filter(([path]) => paths.has(path))), needs: wanted };
}

/**
 * Adds copied assets to a scene's, and gives the folder that their names now start with. That is
 * empty unless the scene has other files by the same names.
 */
export function withCopied(scene: Sources, copied: Sources): { sources: Sources; folder: string } {
  // Deep enough that no path climbs out of it.
  const depth = Math.max(1, ...[...copied.files.keys()].map((path) => path.split('../').length));
  for (let number = 1; ; number++) {
    const folder = number === 1 ? '' : `copy-${number}/`.repeat(depth);
    const moved = (path: string): string => normalizePath(folder + path);
    const files = [...copied.files].map(([path, bytes]) => [moved(path), bytes] as const);
    if (files.some(([path, bytes]) => Buffer.compare(scene.files.get(path) ?? bytes, bytes)))
      continue;
    const needs = [...copied.needs].map(
      ([asset, paths]) => [folder + asset, paths.map(moved)] as const,
    );
    const sources = {
      files: new Map([...scene.files, ...files]),
      needs: new Map([...scene.needs, ...needs]),
    };
    return { sources, folder };
  }
}
