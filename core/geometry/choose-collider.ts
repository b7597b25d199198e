import type { ClosedShell } from './closed-mesh';
import { fitShape, FITTED_KINDS, type FittedKind } from './fit';
import { hullVolume } from './hull';
import { hullCorners } from './hull-corners';
import { joinPoints } from './meshes';

/** How much of a collider the solid must fill. Facets take a tenth from a round shape, but none from a box. */
const FILL = { box: 0.97, sphere: 0.88, capsule: 0.9, cylinder: 0.94, hull: 0.9 };

/** The simplest collider that leaves no room to be noticed, for a body that moves. `volume` is the solid's. */
export function chooseCollider(
  shells: readonly ClosedShell[],
  volume: number,
): FittedKind | 'hull' | 'concave' {
  const points = joinPoints(shells.map((shell) => shell.positions));
  const corners = hullCorners(points);
  if (!corners || shells[0].wall || volume < FILL.hull * hullVolume(corners)) return 'concave';
  const fits = FITTED_KINDS.map((kind) => fitShape(points, kind)).filter(
    (fit) => volume >= FILL[fit.shape.type] * fit.volume,
  );
  return fits.at(0)?.shape.type ?? 'hull';
}
