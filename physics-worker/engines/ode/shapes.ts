import type { ShapeDef } from '../../../core/geometry/shape';
import { hullProperties } from '../../../core/geometry/hull';
import { bulkOf } from '../../../core/geometry/bulk';
import { heightFieldMesh } from '../../../core/geometry/grid-mesh';
import { pointLists } from '../../../core/geometry/outer-points';
import { notFitted } from '../../world/fitting';
import { spreadFields } from '../native/records';
import type { MeshBuilder } from '../native/mesh-builder';
import type { OdeWorld } from './addon';

/** ODE neither wraps points in a hull nor weighs one. */
function addHulls(native: OdeWorld, shape: ShapeDef): number {
  const triangles = pointLists(shape).map((points) => hullProperties(points).triangles);
  return native.addHulls(
    Float32Array.from(triangles.flat(3)),
    Uint32Array.from(triangles, ({ length }) => length),
    Float32Array.from(spreadFields(bulkOf(shape))),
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
    case 'taperedCapsule':
    case 'taperedCylinder':
    case 'hull':
    case 'compound':
      return addHulls(native, shape);
    case 'mesh':
      return native.addMesh(buildMesh(shape));
    case 'heightField':
      return native.addMesh(buildMesh(heightFieldMesh(shape)));
    case 'empty':
      throw notFitted(shape);
    case 'plane':
      return native.addPlane();
  }
}
