import { openDialog } from './open-dialog';

const DIRECTIONS: Partial<Record<string, readonly [x: number, y: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** How far `to` is from `from` in a direction. Being out of line costs more than being far. */
function distance(from: DOMRect, to: DOMRect, [x, y]: readonly [number, number]): number {
  const gapX = Math.max(to.left - from.right, from.left - to.right);
  const gapY = Math.max(to.top - from.bottom, from.top - to.bottom);
  const [ahead, aside] = x === 0 ? [gapY, gapX] : [gapX, gapY];
  const offsetX = to.left + to.width / 2 - (from.left + from.width / 2);
  const offsetY = to.top + to.height / 2 - (from.top + from.height / 2);
  if (ahead < -1 || x * offsetX + y * offsetY <= 0) return Infinity;
  return ahead + 20 * Math.max(0, aside) + 0.01 * Math.hypot(offsetX, offsetY);
}

/** In dialogs and in elements marked `data-menu`, arrows move the focus to the next control that way. */
export function moveFocusWithArrows(event: KeyboardEvent): void {
  const direction = DIRECTIONS[event.key];
  const { target } = event;
  if (!direction || !(target instanceof HTMLElement)) return;
  // A click on nothing leaves the focus on the body.
  const menu =
    target === document.body
      ? (openDialog() ?? document.querySelector('[data-menu]'))
      : target.closest('dialog, [data-menu]');
  const wantsItself =
    direction[0] !== 0 && event.isTrusted && target.matches('input:not([type=checkbox])');
  if (!menu || wantsItself) return;

  event.preventDefault();
  const from = target.getBoundingClientRect();
  const controls = [...menu.querySelectorAll<HTMLElement>('button:enabled, input')];
  const ranked = controls
    .map((control) => ({
      control,
      cost: distance(from, control.getBoundingClientRect(), direction),
    }))
    .filter(({ cost }) => cost < Infinity)
    .sort((a, b) => a.cost - b.cost);
  const next = controls.includes(target) ? ranked.at(0)?.control : controls.at(0);
  next?.focus({ focusVisible: true });
}
