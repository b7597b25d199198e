import type { JSX } from 'preact';
import { brickTypeOf } from '../../../../core/formats/levels/brick-grid';
import { cssColor } from '../../../ui/css-color';
import { markOf } from '../view/faces';

/** A brick's face, by LBreakout's symbol. */
export function Swatch({ symbol }: { symbol: string }): JSX.Element | null {
  const type = brickTypeOf(symbol);
  if (!type) return null;
  const { path, width } = markOf(type.kind, type.hits);
  return (
    <svg class="swatch" viewBox="0 0 128 64" aria-hidden>
      <rect
        width="128"
        height="64"
        rx="10"
        fill={cssColor(type.color)}
        opacity={type.kind === 'invisible' ? 0.25 : 1}
      />
      <path
        d={path}
        stroke-width={width}
        fill="none"
        stroke="#000a"
        stroke-linecap="round"
        stroke-linejoin="round"
      />
    </svg>
  );
}
