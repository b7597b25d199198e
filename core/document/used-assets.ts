// Which assets a document and its changes still need.
import type { Assets } from './assets';
import { filesOf } from './body-shapes';
import type { Change } from './change';
import type { SceneDocument } from './document';
import { splitFragment } from './fragments';

type Contents = Pick<Change, 'put' | 'settings'>;

/** The names of the assets that a change brings into use. */
export function assetsNamedBy({ put, settings }: Contents): string[] {
  const { terrain, environment } = settings ?? {};
  return [
    ...(terrain && 'file' in terrain ? [terrain.file] : []),
    ...(environment?.file ? [environment.file] : []),
    ...put.flatMap((item) => (item.kind === 'body' ? filesOf(item) : [])),
  ];
}

/**
 * The document's assets that it or any of `changes` needs. The fragments of a file stay together, also
 * for an entity that only came from it, since exports rewrite that file.
 */
export function assetsInUse(document: SceneDocument, changes: readonly Change[]): Assets {
  const { entities, settings, assets } = document;
  const all: Contents[] = [{ put: [...entities.values()], settings }, ...changes];
  const files = new Set([
    ...all.flatMap(assetsNamedBy).map((name) => splitFragment(name).file),
    ...all.flatMap(({ put }) =>
      put.flatMap((item) => ('source' in item && item.source?.file) || []),
    ),
  ]);
  return new Map([...assets].filter(([name]) => files.has(splitFragment(name).file)));
}
