// Rapier finds contacts with only the first four corners of a hull's face. On a face with more, such
// as the foot of a mug, those lie to one side, so the hull tips over them and sinks. Such a face is
// propped from within by pyramids, each on four corners that are spread around it.
import { hullProperties } from '../../../core/geometry/hull';
import { cross, dot, normalize, subtract, type Vec3 } from '../../../core/math/vectors';

const CORNERS = 4;
/** Rapier makes one face of triangles whose normals are within 1.5°. */
const SAME_FACE = 1 - 3.5e-4;
const MAX_PROPS_ON_FACE = 4;
/** A face with less than this share of the hull's area is too small to tip over by much. */
const MIN_AREA_SHARE = 0.02;

interface Face {
  normal: Vec3;
  area: number;
  corners: Set<Vec3>;
}

function facesOf(points: Float32Array): Face[] {
  const faces: Face[] = [];
  for (const [a, b, c] of hullProperties(points).triangles) {
    const across = cross(subtract(b, a), subtract(c, a));
    const normal = normalize(across);
    let face = faces.find((each) => dot(each.normal, normal) > SAME_FACE);
    if (!face) faces.push((face = { normal, area: 0, corners: new Set() }));
    face.area += dot(across, normal) / 2;
    for (const corner of [a, b, c]) face.corners.add(corner);
  }
  return faces;
}

/** In their order around the face. */
function outlineOf({ normal, corners }: Face): Vec3[] {
  const [first, ...rest] = corners;
  const turn = (a: Vec3, b: Vec3): number =>
    dot(cross(subtract(a, first), subtract(b, first)), normal);
  return [first, ...rest.sort(turn)];
}

/** The five corners of each pyramid. Most hulls need none. */
export function propsOf(points: Float32Array): Vec3[][] {
  const apex = hullProperties(points).frame.position;
  const faces = facesOf(points);
  const area = faces.reduce((sum, face) => sum + face.area, 0);
  return faces
    .filter((face) => face.corners.size > CORNERS && face.area > MIN_AREA_SHARE * area)
    .flatMap((face) => {
      const outline = outlineOf(face);
      const count = Math.min(Math.ceil(outline.length / CORNERS), MAX_PROPS_ON_FACE);
      const cornerAt = (turns: number): Vec3 => outline[Math.floor(turns * outline.length)];
      return Array.from({ length: count }, (_, prop) => [
        apex,
        ...Array.from({ length: CORNERS }, (_, i) => cornerAt((i + prop / count) / CORNERS)),
      ]);
    });
}
