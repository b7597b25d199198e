import { openDialog } from '../../input/open-dialog';
import { isTextField } from '../../input/typing';
import type { Viewport } from '../../viewport/viewport';

/**
 * After a click on anything but a text field, the lesson's keys work. It comes before the click's
 * own effect, so that a number which was being typed counts. The keyboard's focus is left alone.
 */
export function keepKeysInView(viewport: Viewport, signal: AbortSignal): void {
  // A click does not tell by itself: the one that a label passes to its box has no pointer.
  let isByPointer = false;
  const options = { signal, capture: true };
  addEventListener('pointerdown', ({ target }) => (isByPointer = !isTextField(target)), options);
  addEventListener('keydown', () => (isByPointer = false), options);
  addEventListener(
    'click',
    ({ target }) => isByPointer && !isTextField(target) && !openDialog() && viewport.focus(),
    options,
  );
}
