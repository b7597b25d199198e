import type { ShapeDef } from '../../../core/geometry/shape';
import { hullProperties } from '../../../core/geometry/hull';
import { type Solid, solidOf } from '../../../core/geometry/solid';
import type { MeshBuilder } from '../native/mesh-builder';
import type { OdeWorld } from './addon';

/** ODE neither wraps points in a hull nor weighs one. */
function addHulls(
  native: OdeWorld,
  hulls: readonly Float32Array[],
  { frame, unitInertia }: Solid,
): number {
  const triangles = hulls.map((points) => hullProperties(points).triangles);
  return native.addHulls(
    Float32Array.from(triangles.flat(3)),
    Uint32Array.from(triangles, ({ length }) => length),
    Float32Array.of(...frame.position, ...frame.rotation, ...unitInertia),
  );
}

/** Returns the shape's id in that world. */
export function addShape(native: OdeWorld, buildMesh: MeshBuilder, shape: ShapeDef): number {
  switch (shape.type) {
    case 'box':
      return native.addBox(Float32Array.from(shape.size));
    case 'sphere':
      return native.addSphere(shape.radius);
    case 'capsule':
      return native.addCapsule(shape.radius, shape.height);
    case 'cylinder':
      return native.addCylinder(shape.radius, shape.height);
    case 'hull':
      return addHulls(native, [shape.points], solidOf(shape));
    case 'compound':
      return addHulls(native, shape.hulls, solidOf(shape));
    case 'mesh':
      return native.addMesh(buildMesh(shape));
    case 'plane':
      return native.addPlane();
  }
}
