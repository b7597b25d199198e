// The fields of the records that the addons read. addon/records.h has the other side.
import {
  AT_REST,
  AXES,
  BASIC_JOINT_TYPES,
  type BodyDef,
  type BodyState,
  MOTIONS,
} from '../../../core/physics/defs';
import type { BackendDef, SlotHit, SlotJoint, SolverSettings } from '../../world/backend';
import type { PrincipalAxes } from '../../../core/geometry/principal-axes';
import { isTapered, leavesOf } from '../../../core/geometry/shape';
import { type ColliderDef, COMBINE_RULES, type CombineRule } from '../../../core/physics/colliders';
import { isBasic } from '../../../core/physics/joint-presets';
import { hasOwnSpread, massOf, solidOfBody } from '../../../core/physics/mass';
import { type Pose, quatAt, vec3At, ZERO } from '../../../core/math/vectors';

export const HIT_FLOATS = 5;
export const OVERLAP_FLOATS = 2;

export const frameFields = ({ position, rotation }: Pose): number[] => [...position, ...rotation];

export function stateFields(state: BodyState): number[] {
  return [...frameFields(state), ...state.velocity, ...state.angularVelocity];
}

export const spreadFields = ({ frame, unitInertia }: PrincipalAxes): number[] => [
  ...frameFields(frame),
  ...unitInertia,
];

const NO_SPREAD = spreadFields({ frame: AT_REST, unitInertia: ZERO });

/** Whether an engine would work out another centre of mass or inertia than the body's own. */
function needsSpread(def: BodyDef): boolean {
  const { shape, motion } = def;
  const isOdd = shape.type === 'compound' && shape.bulk !== undefined;
  return hasOwnSpread(def) || (motion !== 'static' && (isOdd || leavesOf(shape).some(isTapered)));
}

export function materialFields(def: BodyDef): number[] {
  const spread = needsSpread(def) ? [1, ...spreadFields(solidOfBody(def))] : [0, ...NO_SPREAD];
  return [massOf(def), def.friction, def.restitution, ...spread];
}

const ruleField = (rule: CombineRule | undefined): number =>
  rule ? COMBINE_RULES.indexOf(rule) : COMBINE_RULES.length;

export function colliderFields(collider: ColliderDef, filter: number): number[] {
  const { friction, staticFriction = friction, restitution } = collider;
  const rules = [collider.frictionCombine, collider.restitutionCombine].map(ruleField);
  return [friction, staticFriction, restitution, ...rules, filter];
}

export function bodyFields(def: BodyDef): number[] {
  return [
    ...stateFields(def),
    ...materialFields(def),
    MOTIONS.indexOf(def.motion),
    def.linearDamping,
    def.angularDamping,
    def.gravityScale,
    AXES.reduce((bits, axis, bit) => (def.locks.includes(axis) ? bits : bits | (1 << bit)), 0),
    Number(def.canSleep),
    Number(def.continuous),
    def.group,
    def.mask,
    def.impactThreshold === Infinity ? -1 : def.impactThreshold,
  ];
}

export function jointFields(joint: SlotJoint): number[] {
  return [
    isBasic(joint) ? BASIC_JOINT_TYPES.indexOf(joint.type) : -1,
    ...frameFields(joint.inA),
    ...frameFields(joint.inB),
    Number(joint.limits !== undefined),
    ...(joint.limits ?? [0, 0]),
    joint.motorSpeed,
    joint.motorTorque,
    joint.stiffness,
    joint.damping,
    joint.length,
    Number(joint.collide),
    Number(joint.measured ?? false),
  ];
}

export function solverFields(settings: SolverSettings, world: BackendDef): number[] {
  return [
    settings.iterationFactor,
    settings.tolerance ?? 0,
    settings.lookahead ?? 0,
    world.unitsPerMetre,
    Number(world.stock),
    Number(world.isAdaptive),
  ];
}

export function stateFrom(record: Float32Array): BodyState {
  return {
    position: vec3At(record, 0),
    rotation: quatAt(record, 3),
    velocity: vec3At(record, 7),
    angularVelocity: vec3At(record, 10),
  };
}

export function hitFrom(record: Float32Array): SlotHit {
  return { slot: record[0], fraction: record[1], normal: vec3At(record, 2) };
}
