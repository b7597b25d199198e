// A ball's contacts in one tick, turned into a new heading and into damage.
import { DEGREE } from '../../../core/math/scalars';
import type { BodyId } from '../../../core/physics/ids';
import { dot, length, normalize, scale, subtract, type Vec3 } from '../../../core/math/vectors';
import { PADDLE } from '../../../core/contracts/breakout/court';
import { mustBreak } from '../../../core/contracts/breakout/level';
import type { Ball } from './ball';
import { borderNormal } from './border';
import { mirrored, paddleFace, turned, zoneHeading } from './bounce';
import type { LiveBrick } from './brick-field';
import type { RoundParts } from './round-parts';
import { cue, placeOf } from './table';
import { outOfLoop } from './unstick';

/** A contact as the ball sees it. */
export interface Hit {
  other: BodyId;
  point: Vec3;
  /** Towards the ball. */
  normal: Vec3;
  strength: number;
}

const WEAK_MISS_CHANCE = 0.4;
/** A random bounce stays within this angle of the surface's normal. */
const SCATTER = 65 * DEGREE;

function hitPaddle({ paddle, effects, tally, table }: RoundParts, ball: Ball): void {
  const offset = subtract(ball.position, [paddle.x, PADDLE.y, 0]);
  const [x, y] = ball.heading;
  const face = paddleFace(offset, paddle.width);
  if (face === 'top') {
    if (y > 0) return; // Already on its way up from this very hit.
    ball.launch(zoneHeading(offset[0], paddle.width));
    if (effects.has('sticky')) ball.hold = { offset: offset[0], ticks: 0 };
    tally.combo = 0;
  } else if (face === 'end') {
    if (x * offset[0] >= 0) return;
    ball.heading = [-x, y, 0];
  } else {
    ball.heading = [x, -Math.abs(y), 0];
  }
  cue(table, { type: 'paddle', ...placeOf(ball.position) });
}

/** False if the ball is already moving away. */
function bounce(
  round: RoundParts,
  ball: Ball,
  normal: Vec3,
  surfaceSpeed: number,
  atRandom: boolean,
): boolean {
  const { random } = round.table;
  const heading = mirrored(scale(ball.heading, round.balls.speed), normal, surfaceSpeed);
  if (!heading) return false;
  ball.heading =
    atRandom || round.effects.has('chaos')
      ? turned(normal, random.between(-SCATTER, SCATTER))
      : outOfLoop(heading, normal, round.damage.fruitlessTicks, random);
  return true;
}

function hitBrick(round: RoundParts, ball: Ball, brick: LiveBrick, hit: Hit, incoming: Vec3): void {
  const { damage, effects, table } = round;
  const { kind, loose, spin, slide } = brick.def;
  const goesThrough = effects.has('energy') && kind !== 'wall';
  if (!goesThrough) {
    const normal = normalize([hit.normal[0], hit.normal[1], 0]);
    const surfaceSpeed = (loose ?? spin ?? slide) ? hit.strength + dot(incoming, hit.normal) : 0;
    if (!bounce(round, ball, normal, surfaceSpeed, kind === 'chaotic')) return;
  }

  if (mustBreak(brick.def)) ball.idleTicks = 0;
  if (goesThrough) damage.destroy(brick, 'strike');
  else if (effects.has('explosive') && mustBreak(brick.def)) damage.destroy(brick, 'strike', true);
  else if (effects.has('weak') && table.random.next() < WEAK_MISS_CHANCE) damage.glance(brick);
  else damage.hit(brick);
}

/** On a flat run of bricks the ball sinks in a little, and so also touches the next one's corner. */
function isFlushWith(first: Hit, hit: Hit): boolean {
  return (
    dot(hit.normal, first.normal) > 0.2 && dot(subtract(hit.point, first.point), first.normal) < 0.2
  );
}

export function resolveHits(round: RoundParts, ball: Ball, hits: readonly Hit[]): void {
  const incoming = scale(ball.heading, round.balls.speed);
  const distance = ({ point }: Hit): number => length(subtract(point, ball.position));
  const [first, ...others] = hits.toSorted((a, b) => distance(a) - distance(b));
  for (const hit of [first, ...others.filter((other) => !isFlushWith(first, other))]) {
    if (ball.hold) return;
    const brick = round.field.at(hit.other);
    if (brick) {
      hitBrick(round, ball, brick, hit, incoming);
    } else if (hit.other === round.paddle.body) {
      hitPaddle(round, ball);
    } else if (round.table.stage.world.has(hit.other)) {
      const normal: Vec3 =
        hit.other === round.border ? borderNormal(hit.point, round.table.level.height) : [0, 1, 0];
      if (bounce(round, ball, normal, 0, false))
        cue(round.table, { type: 'wall', ...placeOf(hit.point) });
    }
  }
}
