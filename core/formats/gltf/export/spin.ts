// Between two ticks a body may turn by more than half a turn, which its poses alone do not show.
import { slerp, turned } from '../../../math/rotations';
import { length, lerp, type Pose, quatAt, scale, vec3At } from '../../../math/vectors';

/** In radians a tick. Below it, the shorter way round is surely the way that the body went. */
const PLAIN_TURN = 2;

/** The pose at a share of the way between the state records of two ticks. */
export function poseBetween(
  before: Float32Array,
  after: Float32Array,
  share: number,
  timestep: number,
): Pose {
  const position = lerp(vec3At(before, 0), vec3At(after, 0), share);
  const [from, to] = [quatAt(before, 3), quatAt(after, 3)];
  const turn = scale(lerp(vec3At(before, 10), vec3At(after, 10), 0.5), timestep);
  if (!(length(turn) > PLAIN_TURN)) return { position, rotation: slerp(from, to, share) };
  // Spun forward from the one and backward from the other, the two nearly meet.
  const [forward, backward] = [
    turned(from, scale(turn, share)),
    turned(to, scale(turn, share - 1)),
  ];
  return { position, rotation: slerp(forward, backward, share) };
}

/** In radians, between the state records of two ticks. */
export function turnInTick(before: Float32Array, after: Float32Array, timestep: number): number {
  let squares = 0;
  for (let i = 10; i < 13; i++) squares += (before[i] + after[i]) ** 2;
  return Number.isFinite(squares) ? (Math.sqrt(squares) * timestep) / 2 : 0;
}
