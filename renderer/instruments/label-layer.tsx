import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Instruments } from './instruments';

/** Puts the instruments' labels over the view. It comes before the panels, which then cover them. */
export function LabelLayer({ instruments }: { instruments: Instruments }): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => element.current?.append(instruments.layer), []);
  return <div class="labels" ref={element} />;
}
