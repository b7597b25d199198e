/** A press that moves fewer pixels than this is a click, not a drag. */
export const CLICK_PIXELS = 4;

/** Hears of clicks on an element, but not of drags that end on it, until `signal` is aborted. */
export function listenForClicks(
  element: HTMLElement,
  onClick: (event: MouseEvent) => void,
  signal: AbortSignal,
): void {
  let dragged = 0;
  element.addEventListener('pointerdown', () => (dragged = 0), { signal });
  element.addEventListener(
    'pointermove',
    ({ movementX, movementY }) => (dragged += Math.hypot(movementX, movementY)),
    { signal },
  );
  element.addEventListener('click', (event) => dragged < CLICK_PIXELS && onClick(event), {
    signal,
  });
}
