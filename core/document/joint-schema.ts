import { z } from 'zod';
import { length } from '../math/vectors';
import { JOINT_DEFAULTS as JOINT, JOINT_TYPES } from '../physics/defs';
import { AXIS_INDICES, DRIVE_MODES, FREEDOMS } from '../physics/general-joint';
import { jointRigFields } from './rig-schema';
import { between, idSchema, MAX_DISTANCE, name, numbers, rotation, vector } from './schema-values';

const axisIndex = z.literal(AXIS_INDICES);
const amount = z.number().min(0);

const limit = z.strictObject({
  type: z.enum(FREEDOMS),
  axes: z.array(axisIndex).readonly(),
  min: z.number().optional(),
  max: z.number().optional(),
  stiffness: amount.optional(),
  damping: amount.optional(),
});

const drive = z.strictObject({
  type: z.enum(FREEDOMS),
  axis: axisIndex,
  mode: z.enum(DRIVE_MODES).default('force'),
  positionTarget: z.number().default(0),
  velocityTarget: z.number().default(0),
  stiffness: amount.default(0),
  damping: amount.default(0),
  maxForce: amount.optional(),
});

export const jointSchema = z.strictObject({
  id: idSchema.optional(),
  name: name.optional(),
  type: z.enum(JOINT_TYPES),
  a: name,
  b: name.optional(),
  anchor: vector(MAX_DISTANCE),
  /** Where it holds `b`, or the world, if that is not at `anchor`: a spring's other end. */
  anchorB: vector(MAX_DISTANCE).optional(),
  axis: vector(MAX_DISTANCE)
    .refine((axis) => length(axis) > 1e-6, 'must not be all zeros')
    .default(JOINT.axis),
  /** From where it stands: radians within ±π for a hinge, m for a slider. */
  limits: numbers<readonly [number, number]>(2, between(-MAX_DISTANCE, MAX_DISTANCE))
    .refine(([min, max]) => min <= 0 && max >= 0, 'must include 0, which is where the joint stands')
    .optional(),
  /** rad/s and N·m for a hinge; m/s and N for a slider. */
  motorSpeed: between(-500, 500).default(0),
  motorTorque: between(0, 1e12).default(0),
  /** A spring's N/m, N·s/m, and length at rest (by default, as it stands). */
  stiffness: between(0, 1e12).default(10_000),
  damping: between(0, 1e12).default(0),
  length: between(0, MAX_DISTANCE).optional(),
  /** A cone or general joint's frame on `a`, in place of `axis`, and on `b` if that differs. */
  rotation: rotation.optional(),
  rotationB: rotation.optional(),
  /** How far a cone's axis may swing, in radians. Its `limits` are of its twist. */
  swing: between(0, Math.PI).optional(),
  /** These three are a general joint's. */
  axisLimits: z.array(limit).readonly().optional(),
  drives: z.array(drive).readonly().optional(),
  reference: z.enum(['a', 'b']).optional(),
  ...jointRigFields,
  /** Whether the two bodies collide with each other. */
  collide: z.boolean().default(false),
  /** It breaks under more than this many N, or N·m about its anchor. */
  breakForce: amount.optional(),
  breakTorque: amount.optional(),
});
