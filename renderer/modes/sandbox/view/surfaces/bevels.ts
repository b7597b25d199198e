// Boxes and cylinders whose edges the vertex shader rounds, by as many m on every side however they
// are stretched. Each vertex lies on the sharp shape, and `bevel` is its way in for a radius of 1.
import { BufferAttribute, type BufferGeometry, LatheGeometry, Vector2, Vector3 } from 'three';
import { ConvexGeometry } from 'three/addons/geometries/ConvexGeometry.js';
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js';
import { mergeVertices } from 'three/addons/utils/BufferGeometryUtils.js';

/** Of the shapes that are taken apart here. */
const RADIUS = 0.25;
const CYLINDER_SIDES = 40;

/** `outwards` gives the corner or the rim that a vertex belongs to, on a shape that is 2 across. */
function bevelled(rounded: BufferGeometry, outwards: (point: Vector3) => Vector3): BufferGeometry {
  const geometry = mergeVertices(rounded.deleteAttribute('normal').deleteAttribute('uv'));
  const { position } = geometry.attributes;
  const [normals, bevels] = [0, 1].map(() => new Float32Array(3 * position.count));
  for (let i = 0; i < position.count; i++) {
    const point = new Vector3().fromBufferAttribute(position, i);
    const corner = outwards(point);
    const normal = point.addScaledVector(corner, RADIUS - 0.5).normalize();
    normal.toArray(normals, 3 * i);
    normal.sub(corner).toArray(bevels, 3 * i);
    position.setXYZ(i, corner.x / 2, corner.y / 2, corner.z / 2);
  }
  return geometry
    .setAttribute('normal', new BufferAttribute(normals, 3))
    .setAttribute('bevel', new BufferAttribute(bevels, 3));
}

const cornerOf = ({ x, y, z }: Vector3): Vector3 =>
  new Vector3(Math.sign(x), Math.sign(y), Math.sign(z));

/** With one strip for each edge, which its normals make look round: 44 triangles. */
export function chamferedBox(): BufferGeometry {
  const points = Array.from({ length: 24 }, (_, i) => {
    const corner = new Vector3(i & 1 ? 1 : -1, i & 2 ? 1 : -1, i & 4 ? 1 : -1);
    const face = i >> 3;
    const onFace = corner.getComponent(face) / 2;
    return corner.multiplyScalar(0.5 - RADIUS).setComponent(face, onFace);
  });
  return bevelled(new ConvexGeometry(points), cornerOf);
}

/** For a bevel so wide that its outline shows. */
export const roundedBox = (): BufferGeometry =>
  bevelled(new RoundedBoxGeometry(1, 1, 1, 2, RADIUS), cornerOf);

export function chamferedCylinder(): BufferGeometry {
  const inner = 0.5 - RADIUS;
  const lower = [new Vector2(0, -0.5), new Vector2(inner, -0.5), new Vector2(0.5, -inner)];
  const profile = [...lower, ...lower.map(({ x, y }) => new Vector2(x, -y)).reverse()];
  return bevelled(new LatheGeometry(profile, CYLINDER_SIDES), ({ x, y, z }) =>
    new Vector3(x, 0, z).normalize().setY(Math.sign(y)),
  );
}
