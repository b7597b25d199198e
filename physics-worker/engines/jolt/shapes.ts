import { PLANE_REACH } from '../../../core/physics/defs';
import type { ShapeDef } from '../../../core/geometry/shape';
import type { MeshBuilder } from '../native/mesh-builder';
import type { JoltWorld } from './addon';

/** Returns the shape's id in that world. */
export function addShape(
  native: JoltWorld,
  buildMesh: MeshBuilder,
  shape: ShapeDef,
  unitsPerMetre: number,
): number {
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
      return native.addHull(shape.points);
    case 'compound':
      return native.addCompound(
        Float32Array.from(shape.hulls.flatMap((points) => [...points])),
        Uint32Array.from(shape.hulls, (points) => points.length / 3),
      );
    case 'mesh':
      return native.addMesh(buildMesh(shape));
    case 'plane':
      return native.addPlane(PLANE_REACH * unitsPerMetre);
  }
}
