// Plain descriptions of what a world holds, and their defaults. Units are SI and y is up.
import type { ColliderDef, SensorDef } from './colliders';
import type { GeneralJoint } from './general-joint';
import type { ShapeDef } from '../geometry/shape';
import { NO_ROTATION, type Pose, type Quat, type Vec3, ZERO } from '../math/vectors';

/** How far a plane reaches from its origin along x and z, in m. */
export const PLANE_REACH = 10_000;

/** A kinematic body moves at the velocity it is given, whatever it meets. */
export const MOTIONS = ['static', 'kinematic', 'dynamic'] as const;
export type Motion = (typeof MOTIONS)[number];

/** The world axes that a body can be kept from moving along or turning about. */
export const AXES = ['x', 'y', 'z', 'turnX', 'turnY', 'turnZ'] as const;
export type Axis = (typeof AXES)[number];

/** There are five collision groups, a bit each. */
export const GROUP_BITS = 5;
export const ALL_GROUPS = 2 ** GROUP_BITS - 1;

export interface BodyState extends Pose {
  /** Of the centre of mass, in m/s. */
  velocity: Vec3;
  /** About the world's axes, in rad/s. */
  angularVelocity: Vec3;
}

export interface Material extends Pick<ColliderDef, 'friction' | 'restitution'> {
  /** kg/m³ */
  density: number;
}

/** In place of what follows from a body's shape and density. */
export interface MassOverrides {
  /** kg. 0 is infinite: neither gravity nor a push changes its velocity, but it can be turned. */
  mass?: number;
  /** In the body's own space. */
  centreOfMass?: Vec3;
  /** The principal moments about the centre of mass, in kg·m². 0 is infinite. */
  inertia?: Vec3;
  /** From the axes of `inertia` to the body's. */
  inertiaOrientation?: Quat;
}

/** Bullet's own cap. It holds a body on a slope of 84°. */
export const MAX_FRICTION = 10;

export interface BodyDef extends BodyState, Material, ColliderDef, MassOverrides {
  shape: ShapeDef;
  /** One for each part of a compound: how it differs from the body. */
  parts?: readonly Partial<ColliderDef>[];
  sensors?: readonly SensorDef[];
  motion: Motion;
  /**
   * The force that resists rolling, and spinning on the spot, as a share of the load: 0 to 1. It
   * acts at the height of the centre of mass above the contact. Of a pair's, the larger counts.
   */
  rollingFriction: number;
  spinningFriction: number;
  /** 1/s: speed falls as exp(-damping · t). */
  linearDamping: number;
  angularDamping: number;
  gravityScale: number;
  locks: readonly Axis[];
  canSleep: boolean;
  /** A dynamic body starts at rest, even in mid-air, until something touches or pushes it. */
  asleep: boolean;
  /** Sweeps the body when it is fast enough to pass through something within a step. */
  continuous: boolean;
  /** Two bodies collide when each one's `group` shares a bit with the other's `mask`. */
  group: number;
  mask: number;
  /** Contacts that close at least this fast are reported; at 0 m/s, every touch. The lower counts. */
  impactThreshold: number;
  /** Rubble, or what may become it. What lies on it gets the substeps that there is time for, and no more. */
  isDebris?: boolean;
}

export type BodyInit = Partial<BodyDef> & Pick<BodyDef, 'shape'>;

export const AT_REST: BodyState = {
  position: ZERO,
  rotation: NO_ROTATION,
  velocity: ZERO,
  angularVelocity: ZERO,
};

export const BODY_DEFAULTS: Omit<BodyDef, 'shape'> = {
  ...AT_REST,
  motion: 'dynamic',
  density: 1000,
  friction: 0.6,
  restitution: 0,
  rollingFriction: 0,
  spinningFriction: 0,
  linearDamping: 0,
  angularDamping: 0,
  gravityScale: 1,
  locks: [],
  canSleep: true,
  asleep: false,
  continuous: true,
  group: 1,
  mask: ALL_GROUPS,
  impactThreshold: Infinity,
};

/** The presets that every engine has a joint of its own for. */
export const BASIC_JOINT_TYPES = ['ball', 'hinge', 'fixed', 'slider', 'spring'] as const;
export type BasicJointType = (typeof BASIC_JOINT_TYPES)[number];

/** All but `general` are presets of it. A `cone` is a ball joint with limits on swing and twist. */
export const JOINT_TYPES = [...BASIC_JOINT_TYPES, 'cone', 'general'] as const;

export type Limits = readonly [min: number, max: number];

/** The furthest that a slider's limit can be from where it stands, in m. */
export const MAX_TRAVEL = 100_000;

export interface JointDef extends Partial<GeneralJoint> {
  type: (typeof JOINT_TYPES)[number];
  /** Where it holds the first body. In world space at the moment of joining, as the next two are. */
  anchor: Vec3;
  /** Where it holds the second body, or the world, if not at `anchor`. */
  anchorB?: Vec3;
  /** What the first body turns about on a hinge, or moves along on a slider, from 0 at the start. */
  axis: Vec3;
  /** A general or cone joint's frame on the first body, in place of one whose z is `axis`. */
  rotation?: Quat;
  /** Its frame on the second body, or the world, if not the same. */
  rotationB?: Quat;
  /** How far a cone joint's axis may swing, in radians: 0 to π. Without it, DEFAULT_SWING. */
  swing?: number;
  /** Including 0: radians for a hinge or a cone's twist, cut to ±π, or m for a slider. Without them it is free. */
  limits?: Limits;
  /** A motor aims for this many rad/s on a hinge, or m/s on a slider… */
  motorSpeed: number;
  /** …with at most this many N·m, or N. */
  motorTorque: number;
  /** A spring's N/m. */
  stiffness: number;
  /** A spring's N·s/m. */
  damping: number;
  /** A spring's length at rest in m, if not as it stands. */
  length?: number;
  /** Whether the two bodies collide. They do not if any joint between them says no. */
  collide: boolean;
  /** Whether its impulse will be asked for. */
  measured?: boolean;
}

export const DEFAULT_SWING = Math.PI / 4;

/** A joint as a frame on each body. Its axis is z, and its limits count from where the frames meet. */
export interface LocalJoint extends Omit<
  JointDef,
  'anchor' | 'anchorB' | 'axis' | 'rotation' | 'rotationB' | 'length'
> {
  inA: Pose;
  /** In world space if there is no second body. */
  inB: Pose;
  /** A spring's length at rest, in m. */
  length: number;
  /** Whether it may give a little under load, as a ragdoll's may. It then asks for no steps for that. */
  mayGive?: boolean;
}

export type JointInit = Partial<JointDef> & Pick<JointDef, 'type' | 'anchor'>;

export const JOINT_DEFAULTS: Omit<JointDef, 'type' | 'anchor'> = {
  axis: [0, 0, 1],
  motorSpeed: 0,
  motorTorque: 0,
  stiffness: 10_000,
  damping: 0,
  collide: false,
};

/** JSON has no number for infinity. */
export type SettingValue = number | 'infinite';

/** What only one engine has, by that engine's id and then by name. The others ignore it. */
export type EngineSettings = Partial<Record<string, Partial<Record<string, SettingValue>>>>;

/** `realtime` is one step a tick, as a game would run it. The others adapt to the scene. */
export const ACCURACIES = ['auto', 'realtime', 'fine'] as const;
export type Accuracy = (typeof ACCURACIES)[number];

export const MAX_SUBSTEPS = 256;

export interface AccuracySettings {
  accuracy: Accuracy;
  /** The engine's steps in each of the world's, in place of what `accuracy` chooses. */
  substeps?: number;
}

export interface WorldDef extends AccuracySettings {
  /** m/s² */
  gravity: Vec3;
  /** Seconds a step. */
  timestep: number;
  /** Whether bodies at rest may stop being simulated. */
  sleep: boolean;
  /**
   * Leaves sleep, damping and spin as the engine has them for a game, so that scores and lessons
   * keep their numbers. Otherwise they are corrected to mean the same on every engine.
   */
  stock: boolean;
  /** The most bodies it holds, up to MAX_BODIES. Memory is set aside for all of them. */
  capacity: number;
  engineSettings: EngineSettings;
}

export const MAX_BODIES = 65_536;

export const WORLD_DEFAULTS: WorldDef = {
  gravity: [0, -9.81, 0],
  timestep: 1 / 60,
  accuracy: 'realtime',
  sleep: true,
  stock: false,
  capacity: 1024,
  engineSettings: {},
};
