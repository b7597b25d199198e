// What makes bodies and joints a vehicle. docs/rigs.md describes it.
import { z } from 'zod';
import { cross, length } from '../math/vectors';
import { between, vector } from './schema-values';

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
    /** While no driver presses it. */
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

export const bodyRigFields = {
  /** Makes it a chassis. */
  vehicle: vehicleSchema.optional(),
};

export const jointRigFields = {
  /** Makes it the axle of wheel `a` on chassis `b`. */
  wheel: wheelSchema.optional(),
};

export type VehicleSettings = z.infer<typeof vehicleSchema>;
export type WheelSettings = z.infer<typeof wheelSchema>;

export const VEHICLE_DEFAULTS: VehicleSettings = vehicleSchema.parse({});
