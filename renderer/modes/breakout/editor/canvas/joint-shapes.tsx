import type { JSX } from 'preact';
import {
  anchorOf,
  type Brick,
  type Joint,
  type Level,
  type Point,
} from '../../../../../core/contracts/breakout/level';
import { DEGREE } from '../../../../../core/math/scalars';
import { bearing, centreOf, distance } from '../edits/geometry';

const COILS = 7;
/** An arrow that goes anticlockwise around the origin. */
const MOTOR_ARROW = 'M0 -0.6A0.6 0.6 0 1 1 -0.6 0m-0.25 0.25l0.25 -0.3l0.3 0.25';

/** Along x from the origin. */
function coil(length: number): string {
  const turns = Array.from({ length: 2 * COILS }, (_, i) => {
    const along = 0.15 + (0.7 * (i + 0.5)) / (2 * COILS);
    return `L${along * length} ${i % 2 === 0 ? 0.3 : -0.3}`;
  });
  return `M0 0H${0.15 * length}${turns.join('')}L${0.85 * length} 0H${length}`;
}

function JointShape({ joint, from, to }: { joint: Joint; from: Point; to: Point }): JSX.Element {
  const [length, degrees] = [distance(to, from), bearing(to, from) / DEGREE];
  return (
    <g class="joint" data-type={joint.type} transform={`translate(${to.join(' ')})`}>
      <g transform={`rotate(${degrees})`}>
        <path d={joint.type === 'spring' ? coil(length) : `M0 0H${length}`} />
        {length > 0 && <circle cx={length} r={0.1} />}
      </g>
      <circle class="pin" r={'to' in joint ? 0.18 : 0.3} />
      {joint.type === 'motor' && (
        <path d={MOTOR_ARROW} transform={joint.speed < 0 ? 'scale(-1 1)' : undefined} />
      )}
    </g>
  );
}

/** The joints of `bricks`, which are some of the level's. */
export function JointShapes({
  level,
  bricks = level.bricks,
}: {
  level: Level;
  bricks?: readonly Brick[];
}): JSX.Element {
  const centres = new Map(level.bricks.map((brick) => [brick.id, centreOf(brick)]));
  return (
    <>
      {bricks.flatMap((brick) =>
        (brick.joints ?? []).map((joint, i) => {
          const anchor = anchorOf(joint) ?? brick.id;
          const to = typeof anchor === 'number' ? centres.get(anchor) : anchor;
          return (
            to && (
              <JointShape key={`${brick.id} ${i}`} joint={joint} from={centreOf(brick)} to={to} />
            )
          );
        }),
      )}
    </>
  );
}
