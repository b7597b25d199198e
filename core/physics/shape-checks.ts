import { check, checkFinite, checkPose, isAmount, isPositive } from './check';
import { samplesAcross } from '../geometry/grid-mesh';
import { hullProperties } from '../geometry/hull';
import type { CompoundShape, HeightField, ShapeDef, TriangleMesh } from '../geometry/shape';

export const MAX_PARTS = 4096;
const MAX_SAMPLES_ACROSS = 4097;

function checkMesh({ positions, indices }: TriangleMesh): void {
  checkFinite("A mesh's positions", positions);
  check(indices.length > 0 && indices.length % 3 === 0, 'A mesh needs whole triangles.');
  check(
    indices.every((index) => 3 * index + 2 < positions.length),
    'A mesh names a vertex that it does not have.',
  );
}

function checkHeightField(field: HeightField): void {
  const across = samplesAcross(field);
  check(isPositive(field.size), "A height field's size must be above 0.");
  check(
    Number.isInteger(across) && across >= 2 && across <= MAX_SAMPLES_ACROSS,
    `A height field must be a square of 2 to ${MAX_SAMPLES_ACROSS} samples a side.`,
  );
  checkFinite("A height field's heights", field.heights);
}

function checkCompound({ parts, bulk }: CompoundShape): void {
  check(parts.length > 0 && parts.length <= MAX_PARTS, `A compound needs 1 to ${MAX_PARTS} parts.`);
  for (const part of parts) {
    check(
      !['compound', 'heightField', 'empty'].includes(part.shape.type),
      "A compound's part must be convex, a mesh or a plane.",
    );
    checkPose("A part's position", part);
    checkShape(part.shape);
  }
  if (!bulk) return;
  checkPose("A compound's centre of mass", bulk.frame);
  check(
    [bulk.volume, ...bulk.unitInertia].every(isPositive),
    "A compound's volume and inertia must be above 0.",
  );
}

/** Many bodies can share a large mesh. */
const sound = new WeakSet<ShapeDef>();

export function checkShape(shape: ShapeDef): void {
  if (sound.has(shape)) return;
  if (shape.type === 'box') check(shape.size.every(isPositive), "A box's size must be above 0.");
  if ('radius' in shape) check(isPositive(shape.radius), 'A radius must be above 0.');
  if ('height' in shape) check(isPositive(shape.height), 'A height must be above 0.');
  if (shape.type === 'capsule') {
    check(
      shape.height > 2 * shape.radius,
      "A capsule's height must be more than twice its radius.",
    );
  }
  if ('shaft' in shape) {
    const { radiusTop, radiusBottom, shaft } = shape;
    check(isPositive(shaft), 'A height must be above 0.');
    check(
      isAmount(radiusTop) && isAmount(radiusBottom) && radiusTop + radiusBottom > 0,
      'A tapered shape needs one radius above 0, and neither may be negative.',
    );
  }
  if (shape.type === 'hull') {
    check(shape.points.length % 3 === 0, "A hull's points need three numbers each.");
    checkFinite("A hull's points", shape.points);
    hullProperties(shape.points);
  }
  if (shape.type === 'plane')
    check(shape.size?.every((side) => side > 0) ?? true, "A plane's size must be above 0.");
  if (shape.type === 'compound') checkCompound(shape);
  if (shape.type === 'mesh') checkMesh(shape);
  if (shape.type === 'heightField') checkHeightField(shape);
  sound.add(shape);
}
