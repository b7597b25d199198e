// The solid that a model stands for, though its parts may be open, overlap or be inside out.
import { length, subtract } from '../math/vectors';
import { type Bounds, boundsOf, holds } from './bounds';
import { capped, thickened } from './close-shell';
import { pick, signedVolume, writeNormal } from './meshes';
import type { TriangleMesh } from './shape';
import { type Shell, shellsOf } from './shells';

/** A closed surface, anticlockwise from outside the solid. */
export interface ClosedShell extends TriangleMesh {
  bounds: Bounds;
  /** Negative for a cavity in another shell. */
  volume: number;
  /** For a vessel that was modelled as one sheet, and so was closed by a lid: its wall alone. */
  wall?: TriangleMesh;
  /** Whether it is a flat sheet that was given a thickness. */
  isSheet?: boolean;
}

/** Of a sheet, as a share of its size. */
const WALL_THICKNESS = 0.02;
/** A hole that faces up and has this share of the surface is a vessel's mouth, not a missing face. */
const MOUTH = 0.08;

export const sizeOf = ({ min, max }: Bounds): number => length(subtract(max, min));

/** The share of the area that the triangles from `first` on have, as seen from above. */
function shareFacingUp({ positions, indices }: TriangleMesh, first: number): number {
  const normal = new Float64Array(3);
  let [up, all] = [0, 0];
  for (let at = 0; at < indices.length; at += 3) {
    writeNormal(positions, indices[at], indices[at + 1], indices[at + 2], normal);
    all += Math.hypot(normal[0], normal[1], normal[2]);
    if (at >= first) up += normal[1];
  }
  return up / all;
}

function close(shell: Shell, bounds: Bounds, all: readonly Bounds[]): ClosedShell {
  const size = sizeOf(bounds);
  const solid = capped(shell);
  const volume = signedVolume(solid);
  if (shell.rim.length === 0) return { ...solid, bounds, volume };
  const wall = (): TriangleMesh => thickened(shell, WALL_THICKNESS * size);
  if (Math.abs(volume) < 1e-4 * size ** 3) {
    const sheet = wall();
    return {
      ...sheet,
      bounds: boundsOf([sheet.positions]),
      volume: signedVolume(sheet),
      isSheet: true,
    };
  }
  // A leg's open top is no mouth: the seat is on it.
  const rim = boundsOf([pick(shell.positions, 3, shell.rim)]);
  const isVessel =
    Math.sign(volume) * shareFacingUp(solid, shell.indices.length) > MOUTH &&
    !all.some((other) => other !== bounds && holds(other, rim, WALL_THICKNESS * size));
  return { ...solid, bounds, volume, wall: isVessel ? wall() : undefined };
}

function insideOut(shell: ClosedShell): ClosedShell {
  return { ...shell, indices: shell.indices.toReversed(), volume: -shell.volume };
}

/** Largest first. Holes are spanned, and a flat sheet is given a thickness. */
export function closeMesh(mesh: TriangleMesh): ClosedShell[] {
  const surfaces = shellsOf(mesh);
  const bounds = surfaces.map((shell) => boundsOf([shell.positions]));
  const shells = surfaces
    .map((shell, i) => ({ ...close(shell, bounds[i], bounds), wasClosed: shell.rim.length === 0 }))
    .filter(({ volume }) => Math.abs(volume) > 0)
    .sort((a, b) => Math.abs(b.volume) - Math.abs(a.volume));
  const sign = Math.sign(shells.at(0)?.volume ?? 1);
  return shells.map((shell) => {
    const isCavity =
      shell.wasClosed &&
      sign * shell.volume < 0 &&
      shells.some((other) => sign * other.volume > 0 && holds(other.bounds, shell.bounds));
    return shell.volume < 0 === isCavity ? shell : insideOut(shell);
  });
}
