import type { JSX } from 'preact';
import type { Instruments } from './instruments';

/** Puts the instruments' labels over the view. It comes before the panels, which then cover them. */
export function LabelLayer({ instruments }: { instruments: Instruments }): JSX.Element {
  return <div class="labels" ref={(element) => element?.append(instruments.layer)} />;
}
