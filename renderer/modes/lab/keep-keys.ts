import { openDialog } from '../../input/open-dialog';
import { isTextField } from '../../input/typing';
import type { Viewport } from '../../viewport/viewport';

/**
 * After a click on anything but a text field, the lesson's keys work. It comes before the click's
 * own effect, so that a number which was being typed counts. The keyboard's focus is left alone.
 */
export function keepKeysInView(viewport: Viewport, signal: AbortSignal): void {
  let beganInField = false;
  const options = { signal, capture: true };
  addEventListener('pointerdown', ({ target }) => (beganInField = isTextField(target)), options);
  addEventListener(
    'click',
    ({ target, pointerType }) => {
      if (pointerType && !beganInField && !isTextField(target) && !openDialog()) viewport.focus();
    },
    options,
  );
}
