import { allowedState } from './allowed-state';
import { merged } from '../../core/collections/merged';
import { length, ZERO } from '../../core/math/vectors';
import { checkBody } from '../../core/physics/checks';
import {
  AXES,
  type Axis,
  BODY_DEFAULTS,
  type BodyDef,
  type BodyInit,
  type WorldDef,
} from '../../core/physics/defs';

const TRAVEL: readonly Axis[] = ['x', 'y', 'z'];

export const isPinned = ({ locks }: BodyDef): boolean =>
  TRAVEL.every((axis) => locks.includes(axis));

/** A whole, checked def, with what its fields imply for each other. */
export function resolveBody(init: BodyInit, world: WorldDef): BodyDef {
  const def: BodyDef = merged(BODY_DEFAULTS, init);
  checkBody(def);
  def.canSleep &&= world.sleep;
  def.asleep &&= def.motion === 'dynamic';
  if (def.asleep) def.velocity = def.angularVelocity = ZERO;
  if (def.shape.type === 'empty') def.group = def.mask = 0;
  if (def.mass === 0 && def.motion === 'dynamic') {
    def.gravityScale = 0;
    // Locks are exact, where a great mass only comes close.
    const locks = [...new Set([...def.locks, ...TRAVEL])];
    if (length(def.velocity) === 0 && locks.length < AXES.length) def.locks = locks;
  }
  return Object.assign(def, allowedState(def, def));
}
