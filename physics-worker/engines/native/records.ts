// The fields of the records that the addons read. addon/records.h has the other side.
import {
  AXES,
  type BodyDef,
  type BodyState,
  JOINT_TYPES,
  type Material,
  MOTIONS,
} from '../../../core/physics/defs';
import type { BackendDef, SlotHit, SlotJoint, SolverSettings } from '../../world/backend';
import { massOf } from '../../../core/physics/mass';
import { type Pose, quatAt, vec3At } from '../../../core/math/vectors';

export const HIT_FLOATS = 5;

const frameFields = ({ position, rotation }: Pose): number[] => [...position, ...rotation];

export function stateFields(state: BodyState): number[] {
  return [...frameFields(state), ...state.velocity, ...state.angularVelocity];
}

export function materialFields(def: Material & Pick<BodyDef, 'shape' | 'motion'>): number[] {
  return [massOf(def), def.friction, def.restitution];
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
    JOINT_TYPES.indexOf(joint.type),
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
  ];
}

export function solverFields(settings: SolverSettings, world: BackendDef): number[] {
  return [
    settings.iterationFactor,
    settings.tolerance ?? 0,
    settings.lookahead ?? 0,
    world.unitsPerMetre,
    Number(world.stock),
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
