import type { JSX } from 'preact';
import { COURT_WIDTH, HALF_WIDTH, PADDLE } from '../../../../../core/contracts/breakout/court';
import type { Level } from '../../../../../core/contracts/breakout/level';
import { LOWEST_BRICK } from '../../../../../core/formats/levels/level-rules';
import { cssColor } from '../../../../ui/css-color';
import { PALETTES, worldOf } from '../../worlds/palettes';
import { gridTop } from '../edits/grid';

function gridLines(level: Level): string {
  const [[width, height], top] = [level.cell, gridTop(level)];
  const rows = Math.floor((top - LOWEST_BRICK) / height + 0.5);
  const across = Array.from(
    { length: rows + 1 },
    (_, row) => `M${-HALF_WIDTH} ${top - row * height}h${COURT_WIDTH}`,
  );
  const down = Array.from(
    { length: Math.ceil(COURT_WIDTH / width) },
    (_, column) => `M${column * width - HALF_WIDTH} ${top}v${-rows * height}`,
  );
  return [...across, ...down].join('');
}

interface Props {
  level: Level;
  showsGrid: boolean;
  showsAxis: boolean;
}

/** The empty court in its world's colours, with the paddle and the ball for scale. */
export function CourtShape({ level, showsGrid, showsAxis }: Props): JSX.Element {
  const { height, ballRadius } = level;
  const { board, accent } = PALETTES[worldOf(level)];
  return (
    <g style={{ color: cssColor(accent) }}>
      <linearGradient id="editor-board" x2="0" y1="1" y2="0">
        <stop stop-color={cssColor(board[0])} />
        <stop stop-color={cssColor(board[1])} offset="1" />
      </linearGradient>
      <rect x={-HALF_WIDTH} width={COURT_WIDTH} height={height} fill="url(#editor-board)" />
      {showsGrid && <path class="grid" d={gridLines(level)} />}
      {showsAxis && <path class="axis" d={`M0 ${LOWEST_BRICK}V${height}`} />}
      <path class="walls" d={`M${-HALF_WIDTH - 0.1} 0V${height + 0.1}H${HALF_WIDTH + 0.1}V0`} />
      <g class="player">
        <rect
          x={-PADDLE.width / 2}
          y={PADDLE.y - PADDLE.height / 2}
          width={PADDLE.width}
          height={PADDLE.height}
          rx={0.3}
        />
        <circle cy={PADDLE.y + PADDLE.height / 2 + ballRadius} r={ballRadius} />
      </g>
    </g>
  );
}
