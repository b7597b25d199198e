import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Brick } from '../../../../../core/contracts/breakout/level';
import { DEGREE } from '../../../../../core/math/scalars';
import { cssColor } from '../../../../ui/css-color';
import { BonusBadge } from '../../bonus-badge';
import { markOf } from '../../view/faces';
import type { Shape } from '../edits/geometry';

/** In m. */
const CORNER = 0.12;
const BADGE = 0.9;
/** A badge is laid out at this many px, and then scaled. */
const BADGE_PIXELS = 32;

export const poseOf = ({ x, y, angle = 0 }: Shape): string =>
  `translate(${x} ${y}) rotate(${angle / DEGREE})`;

/** About the origin. `grown` is by how many m it is larger on every side. */
export function Outline({
  shape: { width, height, round },
  grown = 0,
  ...look
}: {
  shape: Shape;
  grown?: number;
  class?: string;
  fill?: string;
  transform?: string;
}): JSX.Element {
  const [across, up] = [width / 2 + grown, height / 2 + grown];
  const rx = round ? across : CORNER + grown;
  return <rect x={-across} y={-up} width={2 * across} height={2 * up} rx={rx} {...look} />;
}

/** Where a brick goes by itself: the track that it slides on, and the circle that it sweeps. */
function Travel({ brick: { x, y, width, height, spin, slide } }: { brick: Brick }): JSX.Element {
  const { reach = 0, rise = 0 } = slide ?? {};
  return (
    <g class="travel">
      {slide && <path d={`M${x - reach} ${y - rise}L${x + reach} ${y + rise}`} />}
      {spin ? <circle cx={x} cy={y} r={Math.hypot(width, height) / 2} /> : null}
    </g>
  );
}

/** A loose brick has a light rim, and one of a later stage that stage's number. */
function drawBrick(brick: Brick): JSX.Element {
  const { x, y, width, height, kind, hits, color, loose, bonus, stage, spin, slide } = brick;
  const mark = markOf(kind, hits);
  const scale = Math.min(width / 128, height / 64);
  return (
    <g class="brick" data-kind={kind} data-loose={loose} data-stage={stage}>
      {(spin ?? slide) && <Travel brick={brick} />}
      <g transform={poseOf(brick)}>
        <Outline shape={brick} grown={-0.02} class="body" fill={cssColor(color)} />
        {mark.path && (
          <path
            class="mark"
            d={mark.path}
            stroke-width={mark.width}
            transform={`scale(${scale} ${-scale}) translate(-64 -32)`}
          />
        )}
      </g>
      {bonus && (
        <foreignObject
          width={BADGE_PIXELS}
          height={BADGE_PIXELS}
          style={{ fontSize: `${BADGE_PIXELS}px` }}
          transform={`translate(${x + (mark.path ? 0.1 : -BADGE / 2)} ${y + BADGE / 2}) scale(${BADGE / BADGE_PIXELS} ${-BADGE / BADGE_PIXELS})`}
        >
          <BonusBadge bonus={bonus} />
        </foreignObject>
      )}
      {stage && (
        <text
          class="stage-number"
          transform={`translate(${x - 0.65} ${y - 0.22}) scale(0.05 -0.05)`}
        >
          {stage}
        </text>
      )}
    </g>
  );
}

/** An edit leaves most bricks as they are, and those are not drawn again. */
export function BrickShape({ brick }: { brick: Brick }): JSX.Element {
  return useMemo(() => drawBrick(brick), [brick]);
}
