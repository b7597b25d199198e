// What makes bodies and joints a vehicle, a ragdoll or a rope. docs/rigs.md describes them.
import { z } from 'zod';
import { cross, length, ZERO } from '../math/vectors';
import { between, name, placement, pose, vector } from './schema-values';

export const VEHICLE_RANGES = {
  topSpeed: [0.001, 200],
  acceleration: [0.01, 100],
  steering: [0, 1.2],
  suspension: [0.05, 2],
  damping: [0, 2],
  throttle: [-1, 1],
} as const;

const vehicleSchema = z
  .strictObject({
    /** In the chassis's own space. */
    forward: vector(1).default([0, 0, 1]),
    up: vector(1).default([0, 1, 0]),
    /** In m/s. Without it, one that suits its wheelbase. */
    topSpeed: between(...VEHICLE_RANGES.topSpeed).optional(),
    /** In m/s², at full throttle. */
    acceleration: between(...VEHICLE_RANGES.acceleration).default(5),
    /** At full lock, in radians. */
    steering: between(...VEHICLE_RANGES.steering).default(0.6),
    /** How far a wheel travels each way, as a share of its radius. More is softer. */
    suspension: between(...VEHICLE_RANGES.suspension).default(0.35),
    /** As a share of critical damping. */
    damping: between(...VEHICLE_RANGES.damping).default(0.5),
    /** Until a driver takes over. */
    throttle: between(...VEHICLE_RANGES.throttle).default(0),
  })
  .refine(({ forward, up }) => length(cross(up, forward)) > 1e-3, {
    path: ['up'],
    error: 'must point another way than `forward`',
  });

const wheelSchema = z.strictObject({
  steers: z.boolean().default(false),
  drives: z.boolean().default(true),
});

/** In s. */
export const MAX_RAGDOLL_TIME = 100_000;
const index = z.int().min(0);

const ragdollSchema = z.strictObject({
  /** Without one, its limbs are drawn as they are. */
  skin: z
    .strictObject({
      /** A glTF file or a skinned fragment of one, and which of its characters. */
      file: name,
      character: index.default(0),
      scale: placement.scale,
      /** Those of the character's meshes that are left out. */
      without: z.array(index).readonly().optional(),
    })
    .optional(),
  /** What it plays until it goes limp, and from how many s into that. */
  clip: name.optional(),
  clipStart: between(0, MAX_RAGDOLL_TIME).default(0),
  loops: z.boolean().default(true),
  /** In s. Without it, only a hit makes it go limp. */
  limpAt: between(0, MAX_RAGDOLL_TIME).optional(),
  limpWhenHit: z.boolean().default(true),
});

const limbSchema = z.strictObject({
  /** The character's bones that it moves. */
  bones: z.array(index).readonly().default([]),
  /** Where it is when the character is at rest, in the character's space. */
  position: vector(1e12).default(ZERO),
  rotation: pose.rotation,
});

export const ROPE_TYPES = ['rope', 'chain'] as const;
export const ROPE_LINKS = [2, 200] as const;

const ropeSchema = z.strictObject({ type: z.enum(ROPE_TYPES).default('rope') });

export const bodyRigFields = {
  /** Makes it a chassis. */
  vehicle: vehicleSchema.optional(),
  /** A ragdoll's root has both of these, and its children are the other limbs. */
  ragdoll: ragdollSchema.optional(),
  limb: limbSchema.optional(),
  /** Makes a capsule the first link of a rope. Its children are the other links. */
  rope: ropeSchema.optional(),
};

export const jointRigFields = {
  /** Makes it the axle of wheel `a` on chassis `b`. */
  wheel: wheelSchema.optional(),
};

export type VehicleSettings = z.infer<typeof vehicleSchema>;
export type WheelSettings = z.infer<typeof wheelSchema>;
export type RagdollSettings = z.infer<typeof ragdollSchema>;
export type LimbSettings = z.infer<typeof limbSchema>;
export type RopeSettings = z.infer<typeof ropeSchema>;

export const VEHICLE_DEFAULTS: VehicleSettings = vehicleSchema.parse({});
export const RAGDOLL_DEFAULTS: RagdollSettings = ragdollSchema.parse({});
export const LIMB_DEFAULTS: LimbSettings = limbSchema.parse({});
