// What every part of a level shares.
import type { Axis } from '../../../core/physics/defs';
import type { BodyId } from '../../../core/physics/ids';
import type { Vec3 } from '../../../core/math/vectors';
import type { BreakoutProtocol, Cue } from '../../../core/contracts/breakout/game';
import type { Level } from '../../../core/contracts/breakout/level';
import type { Random } from '../../../core/math/random';
import type { Stage } from '../../simulation/stage';

/** In seconds. Short, so that input is taken up within half a frame. */
export const TICK = 1 / 120;

export const ticksIn = (seconds: number): number => Math.round(seconds / TICK);

/** Collision groups. Drops, shots and debris are `small`, and each kind has its own mask. */
export const Group = { border: 1, ball: 2, brick: 4, paddle: 8, small: 16 } as const;

export const IN_PLANE: readonly Axis[] = ['z', 'turnX', 'turnY'];

export type Emit = (event: BreakoutProtocol['event']) => void;

export interface Table {
  stage: Stage;
  level: Level;
  random: Random;
  emit: Emit;
}

export function cue({ emit }: Table, what: Cue): void {
  emit({ type: 'cue', cue: what });
}

export function positionOf({ stage }: Table, body: BodyId): Vec3 {
  return stage.world.stateOf(body).position;
}

export const placeOf = ([x, y]: Vec3): { x: number; y: number } => ({ x, y });
