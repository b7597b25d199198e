import { relative } from 'node:path';
import type { Plugin } from 'vite';

export const LIBRARY_LIST = /\.libraries$/;
const PACKAGE_FOLDER = /^[^\0]*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;

/**
 * Writes, beside each script, the folders of the npm packages that went into it, one to a line.
 * Vite's own `build.license` does not look into workers.
 */
export function listLibraries(): Plugin {
  return {
    name: 'list-libraries',
    generateBundle(_, bundle) {
      for (const chunk of Object.values(bundle)) {
        if (chunk.type !== 'chunk') continue;
        const folders = chunk.moduleIds.flatMap((id) => PACKAGE_FOLDER.exec(id)?.[0] ?? []);
        const source = [...new Set(folders)].map((folder) => `${relative('.', folder)}\n`).join('');
        this.emitFile({ type: 'asset', fileName: `${chunk.fileName}.libraries`, source });
      }
    },
  };
}
