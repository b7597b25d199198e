// How a brick becomes a body, a look and joints.
import type { BodyInit, JointInit } from '../../../core/physics/defs';
import { rotationAbout, type Vec3 } from '../../../core/math/vectors';
import { BreakoutModel, DEPTH } from '../../../core/contracts/breakout/court';
import type { Brick, Tie } from '../../../core/contracts/breakout/level';
import type { RenderInstance } from '../../../core/contracts/render-instances';
import { Group, IN_PLANE } from './table';

/** A loose brick that meets another this fast, in m/s, damages both. */
const KNOCK_SPEED = 4;
const MOTOR_TORQUE = 5e6;

const sizeOf = ({ round, width, height }: Brick): Vec3 =>
  round ? [width, width, width] : [width, height, DEPTH];

export function brickBody(brick: Brick): BodyInit {
  const { x, y, angle = 0, spin = 0, slide, loose, density = 600 } = brick;
  const body: BodyInit = {
    shape: brick.round
      ? { type: 'sphere', radius: brick.width / 2 }
      : { type: 'box', size: sizeOf(brick) },
    motion: spin !== 0 || slide ? 'kinematic' : 'static',
    position: [x, y, 0],
    rotation: rotationAbout([0, 0, 1], angle),
    angularVelocity: [0, 0, spin],
    friction: 0.5,
    restitution: 0.25,
    group: Group.brick,
    mask: Group.border | Group.ball | Group.brick | Group.small,
  };
  if (!loose) return body;
  const floats = loose === 'floats';
  return {
    ...body,
    motion: 'dynamic',
    density,
    locks: IN_PLANE,
    gravityScale: floats ? 0 : 1,
    linearDamping: floats && !brick.ties ? 0.25 : 0,
    angularDamping: floats && !brick.ties ? 0.5 : 0,
    restitution: floats ? 0.9 : 0.25,
    impactThreshold: KNOCK_SPEED,
  };
}

function modelOf({ kind, hits, round }: Brick): number | undefined {
  if (round) return BreakoutModel.boulder;
  if (kind === 'invisible') return undefined;
  if (kind === 'wall') return BreakoutModel.beam;
  return BreakoutModel[kind] + (kind === 'tough' || kind === 'healing' ? Math.min(hits, 3) - 1 : 0);
}

export function brickLook(brick: Brick): RenderInstance | undefined {
  const model = modelOf(brick);
  return model === undefined ? undefined : { model, size: sizeOf(brick), color: brick.color };
}

/** `other` is the brick that a link or a weld names. */
export function tieJoint(tie: Tie, brick: Brick, other = brick): JointInit {
  switch (tie.type) {
    case 'rope':
      return { type: 'hinge', anchor: [tie.x, tie.y, 0] };
    case 'link':
      return { type: 'hinge', anchor: [other.x, other.y, 0] };
    case 'weld':
      return { type: 'fixed', anchor: [brick.x, brick.y, 0] };
    case 'axle': {
      const motorTorque = tie.speed === 0 ? 0 : MOTOR_TORQUE;
      return { type: 'hinge', anchor: [brick.x, brick.y, 0], motorSpeed: tie.speed, motorTorque };
    }
  }
}
