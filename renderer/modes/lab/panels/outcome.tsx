import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { LabController } from '../controller';
import { Findings } from './findings';
import { Prediction } from './prediction';

/**
 * The prediction and the results. A slider starts the lesson again and so clears them; they keep
 * their height while it is dragged, or it would move away from under the pointer.
 */
export function Outcome({ lab }: { lab: LabController }): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const mounted = new AbortController();
    const { signal } = mounted;
    const hold = (isHeld: boolean) => (): void => {
      const box = element.current;
      if (box) box.style.minHeight = isHeld ? `${box.offsetHeight}px` : '';
    };
    addEventListener('pointerdown', hold(true), { signal });
    addEventListener('pointerup', hold(false), { signal });
    return () => mounted.abort();
  }, []);
  return (
    <div class="fields" ref={element}>
      <Prediction lab={lab} />
      <Findings lab={lab} />
    </div>
  );
}
