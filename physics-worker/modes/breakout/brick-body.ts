// How a brick becomes a body, a look and joints.
import type { BodyInit, JointInit } from '../../../core/physics/defs';
import { rotationAbout, type Vec3 } from '../../../core/math/vectors';
import { BreakoutModel, DEPTH } from '../../../core/contracts/breakout/court';
import {
  type Brick,
  DEFAULT_DENSITY,
  type Joint,
  type Point,
} from '../../../core/contracts/breakout/level';
import type { RenderInstance } from '../../../core/contracts/render-instances';
import { Group, IN_PLANE } from './table';

/** A loose brick that meets another this fast, in m/s, damages both. */
const KNOCK_SPEED = 4;
const MOTOR_TORQUE = 5e6;
/** A spring's damping, as a share of the critical one. */
const DAMPING_RATIO = 0.02;

const sizeOf = ({ round, width, height }: Brick): Vec3 =>
  round ? [width, width, width] : [width, height, DEPTH];

export function brickBody(brick: Brick): BodyInit {
  const { x, y, angle = 0, spin = 0, slide, loose, density = DEFAULT_DENSITY } = brick;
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
    linearDamping: floats && !brick.joints ? 0.25 : 0,
    angularDamping: floats && !brick.joints ? 0.5 : 0,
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

/** `end` is where the joint's anchor stands, and `mass` the brick's, in kg. */
export function brickJoint(joint: Joint, brick: Brick, end: Point, mass: number): JointInit {
  const centre: Vec3 = [brick.x, brick.y, 0];
  const anchor: Vec3 = [...end, 0];
  switch (joint.type) {
    case 'rope':
    case 'pivot':
      return { type: 'hinge', anchor };
    case 'motor':
      return { type: 'hinge', anchor, motorSpeed: joint.speed, motorTorque: MOTOR_TORQUE };
    case 'weld':
      return { type: 'fixed', anchor: centre };
    case 'spring': {
      const rate = 2 * Math.PI * joint.frequency;
      return {
        type: 'spring',
        anchor: centre,
        anchorB: anchor,
        stiffness: mass * rate ** 2,
        damping: 2 * DAMPING_RATIO * mass * rate,
        length: joint.length,
        collide: true,
      };
    }
  }
}
