// Round shapes, as outlines that are turned about y.
import type { Bulk, ConvexShape, TaperedShape } from './shape';
import { clamp, NO_ROTATION } from '../math/vectors';

export type RoundShape = Exclude<ConvexShape, { type: 'box' | 'hull' }>;

type Outline = (readonly [radius: number, y: number])[];

function asTapered(shape: RoundShape): TaperedShape {
  if ('shaft' in shape) return shape;
  const radii = { radiusTop: shape.radius, radiusBottom: shape.radius };
  if (shape.type === 'cylinder') return { type: 'taperedCylinder', ...radii, shaft: shape.height };
  const shaft = shape.type === 'capsule' ? shape.height - 2 * shape.radius : 0;
  return { type: 'taperedCapsule', ...radii, shaft };
}

/** From the bottom up, with this many straight steps in each of its stretches. */
function outlineOf({ type, radiusTop, radiusBottom, shaft }: TaperedShape, steps: number): Outline {
  const shares = Array.from({ length: steps + 1 }, (_, step) => step / steps);
  if (type === 'taperedCylinder') {
    return [
      [radiusBottom, -shaft / 2],
      [radiusTop, shaft / 2],
    ];
  }
  // The latitude at which the shaft's side leaves each sphere.
  const seam = shaft > 0 ? Math.asin(clamp((radiusBottom - radiusTop) / shaft, -1, 1)) : 0;
  const arc = (radius: number, y: number, from: number, to: number): Outline =>
    shares
      .map((share) => from + share * (to - from))
      .map((latitude) => [radius * Math.cos(latitude), y + radius * Math.sin(latitude)]);
  return [
    ...arc(radiusBottom, -shaft / 2, -Math.PI / 2, seam),
    ...arc(radiusTop, shaft / 2, seam, Math.PI / 2),
  ];
}

const FACETS = 24;
const STEPS_IN_FACETED_ARC = 4;

/** Points on its surface, whose hull has over nine tenths of its volume. */
export function facetPoints(shape: RoundShape, facets = FACETS): Float32Array {
  const rings = outlineOf(asTapered(shape), STEPS_IN_FACETED_ARC).flatMap(([radius, y]) =>
    Array.from({ length: radius > 1e-9 ? facets : 1 }, (_, facet) => {
      const angle = (2 * Math.PI * facet) / facets;
      return [radius * Math.cos(angle), y, radius * Math.sin(angle)];
    }),
  );
  return Float32Array.from(rings.flat());
}

const STEPS_IN_MEASURED_ARC = 256;
/** Gauss–Legendre's three points on 0 to 1, with their weights: exact for a cone's moments. */
const QUADRATURE = [
  [0.5 - Math.sqrt(0.15), 5 / 18],
  [0.5, 8 / 18],
  [0.5 + Math.sqrt(0.15), 5 / 18],
];

/** As a pile of discs. */
export function taperedBulk(shape: TaperedShape): Bulk {
  const outline = outlineOf(shape, STEPS_IN_MEASURED_ARC);
  let [volume, first, second, along] = [0, 0, 0, 0];
  for (let step = 1; step < outline.length; step++) {
    const [[fromRadius, fromY], [toRadius, toY]] = [outline[step - 1], outline[step]];
    for (const [share, weight] of QUADRATURE) {
      const radius = fromRadius + share * (toRadius - fromRadius);
      const y = fromY + share * (toY - fromY);
      const disc = Math.PI * radius ** 2 * weight * (toY - fromY);
      volume += disc;
      first += disc * y;
      second += disc * y ** 2;
      along += (disc * radius ** 2) / 2;
    }
  }
  const centre = first / volume;
  const across = (along / 2 + second) / volume - centre ** 2;
  return {
    volume,
    frame: { position: [0, centre, 0], rotation: NO_ROTATION },
    unitInertia: [across, along / volume, across],
  };
}
