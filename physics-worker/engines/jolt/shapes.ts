import { heightFieldMesh, samplesAcross } from '../../../core/geometry/grid-mesh';
import type { HeightField, Part, ShapeDef } from '../../../core/geometry/shape';
import { PLANE_REACH } from '../../../core/physics/defs';
import { notFitted } from '../../world/fitting';
import type { BuiltMesh } from '../native/addon';
import { sharingMeshBuilder } from '../native/mesh-builder';
import { frameFields } from '../native/records';
import type { JoltAddon, JoltWorld } from './addon';

/** Jolt has no height field of fewer samples a side. */
const FEWEST_SAMPLES = 4;

/** Returns the shape's id in that world. */
export type AddShape = (native: JoltWorld, shape: ShapeDef, unitsPerMetre: number) => number;

/** Worlds share meshes and height fields for as long as their defs live. */
export function shapeAdder(addon: JoltAddon): AddShape {
  const buildMesh = sharingMeshBuilder(addon);
  const fields = new WeakMap<HeightField, BuiltMesh>();

  function buildField(field: HeightField): BuiltMesh {
    if (samplesAcross(field) < FEWEST_SAMPLES) return buildMesh(heightFieldMesh(field));
    const built = fields.get(field) ?? addon.buildHeightField(field.heights, field.size);
    fields.set(field, built);
    return built;
  }

  function addCompound(native: JoltWorld, parts: readonly Part[], unitsPerMetre: number): number {
    const ids: number[] = [];
    try {
      for (const { shape } of parts) ids.push(addShape(native, shape, unitsPerMetre));
      return native.addCompound(
        Uint32Array.from(ids),
        Float32Array.from(parts.flatMap(frameFields)),
      );
    } finally {
      for (const id of ids) native.removeShape(id);
    }
  }

  const addShape: AddShape = (native, shape, unitsPerMetre) => {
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
        return native.addTaperedCapsule(shape.radiusTop, shape.radiusBottom, shape.shaft);
      case 'taperedCylinder':
        return native.addTaperedCylinder(shape.radiusTop, shape.radiusBottom, shape.shaft);
      case 'hull':
        return native.addHull(shape.points);
      case 'compound':
        return addCompound(native, shape.parts, unitsPerMetre);
      case 'mesh':
        return native.addMesh(buildMesh(shape));
      case 'heightField':
        return native.addMesh(buildField(shape));
      case 'plane':
        return native.addPlane(PLANE_REACH * unitsPerMetre);
      case 'empty':
        throw notFitted(shape);
    }
  };
  return addShape;
}
