import { extname } from 'node:path';

export const SCENE_EXTENSION = 'tumble';
export const REPLAY_EXTENSION = 'tumble-replay';
export const ASSET_EXTENSIONS = ['glb', 'gltf', 'obj', 'stl', 'png', 'hdr'];

/** Level sets have no extension of their own, so any other file may be one. */
export function isSandboxFile(path: string): boolean {
  return [SCENE_EXTENSION, REPLAY_EXTENSION, ...ASSET_EXTENSIONS].includes(
    extname(path).slice(1).toLowerCase(),
  );
}
