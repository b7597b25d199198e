// Convex hulls that stand for a concave solid.
import { Matrix4 } from 'three';
import { boundsOf } from './bounds';
import { type ClosedShell, sizeOf } from './closed-mesh';
import { hullProperties } from './hull';
import { hullCorners } from './hull-corners';
import { joinNeighbours } from './join-hulls';
import { signedVolume, transformPoints } from './meshes';
import type { TriangleMesh } from './shape';

export const QUALITIES = ['low', 'medium', 'high'] as const;
export type Quality = (typeof QUALITIES)[number];
export const DEFAULT_QUALITY: Quality = 'medium';

interface VhacdSettings {
  /** Voxels along the longest side. */
  resolution: number;
  /** The empty room that a hull may have, as a share of the whole's hull. */
  concavity: number;
  maxConvexHulls: number;
}

/** V-HACD, which the host supplies. Gives the points of each hull of a closed mesh. */
export type Vhacd = (mesh: TriangleMesh, settings: VhacdSettings) => Float32Array[];

const SETTINGS: Record<Quality, VhacdSettings> = {
  low: { resolution: 40, concavity: 0.015, maxConvexHulls: 16 },
  medium: { resolution: 64, concavity: 0.004, maxConvexHulls: 64 },
  high: { resolution: 96, concavity: 0.0015, maxConvexHulls: 128 },
};
/** A shell of fewer voxels than this is too small to be worth cutting. */
const MIN_RESOLUTION = 12;

/** `share` is the shell's size over the whole model's: a small one is cut more coarsely. */
function hullsOf(
  mesh: TriangleMesh,
  share: number,
  settings: VhacdSettings,
  vhacd: Vhacd,
): Float32Array[] {
  // V-HACD's tolerances suit a size of about 1.
  const bounds = boundsOf([mesh.positions]);
  const size = sizeOf(bounds);
  const toModel = new Matrix4().makeScale(size, size, size).setPosition(...bounds.min);
  const positions = transformPoints(mesh.positions, toModel.clone().invert().elements);
  const unit = { positions, indices: mesh.indices };
  const whole = hullCorners(positions);
  if (!whole) return [];

  const resolution = Math.round(settings.resolution * Math.sqrt(share));
  const concavity = settings.concavity / share;
  const emptiness = 1 - Math.abs(signedVolume(unit)) / hullProperties(whole).volume;
  const pieces =
    resolution < MIN_RESOLUTION || emptiness < 3 * concavity
      ? []
      : vhacd(unit, { ...settings, resolution, concavity }).flatMap(
          (points) => hullCorners(points) ?? [],
        );
  return (pieces.length > 0 ? pieces : [whole]).map((points) =>
    transformPoints(points, toModel.elements),
  );
}

/** Each shell is cut on its own, so a part that is convex stays exact. `onProgress` gets the share that is done. */
export function decompose(
  shells: readonly ClosedShell[],
  quality: Quality,
  vhacd: Vhacd,
  onProgress?: (share: number) => void,
): Float32Array[] {
  const size = sizeOf(boundsOf(shells.map((shell) => shell.positions)));
  const hulls = shells.flatMap((shell, i) => {
    onProgress?.(i / shells.length);
    if (shell.volume < 0) return [];
    return hullsOf(shell.wall ?? shell, sizeOf(shell.bounds) / size, SETTINGS[quality], vhacd);
  });
  return joinNeighbours(hulls);
}
