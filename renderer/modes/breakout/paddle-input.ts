import { effect } from '@preact/signals';
import type { Services } from '../../app/services';
import { HeldKeys } from '../../input/held-keys';
import type { BreakoutController } from './controller';

/**
 * Passes mouse, keys and gamepad on to the paddle until `signal` is aborted. Each event is sent as
 * it comes, not with the next frame. `courtX` turns a pointer's clientX into the court's x.
 */
export function listenToPaddleInput(
  { gamepads }: Services,
  game: BreakoutController,
  courtX: (clientX: number) => number,
  signal: AbortSignal,
): void {
  const keys = new HeldKeys();
  keys.listen(signal);

  let sent = 0;
  function steer(): void {
    const wanted =
      keys.axis(['ArrowLeft', 'KeyA'], ['ArrowRight', 'KeyD']) || gamepads.steering.value;
    const direction = game.isPlaying.value ? wanted : 0;
    if (direction !== sent) game.input({ type: 'steer', direction });
    sent = direction;
  }
  for (const type of ['keydown', 'keyup', 'blur']) addEventListener(type, steer, { signal });
  signal.addEventListener('abort', effect(steer));

  function onPointer({ type, clientX, button, target }: PointerEvent): void {
    if (!game.isPlaying.value) return;
    game.input({ type: 'aim', x: courtX(clientX) });
    const isOnControl = target instanceof Element && target.closest('button') !== null;
    if (type === 'pointerdown' && button === 0 && !isOnControl) game.input({ type: 'fire' });
  }
  addEventListener('pointermove', onPointer, { signal });
  addEventListener('pointerdown', onPointer, { signal });
}
