import { effect } from '@preact/signals';
import type { Services } from '../../app/services';
import { HeldKeys } from '../../input/held-keys';
import type { BreakoutController } from './controller';

/** The bits of a pointer event's `buttons`. */
const MOUSE = { left: 1, right: 2 };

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
  let buttons = 0;
  let sent = { steer: 0, force: 0, level: game.level.peek() };

  function sendHeld(): void {
    // A new level's paddle knows nothing of what is being held.
    if (game.level.value !== sent.level) sent = { steer: 0, force: 0, level: game.level.value };
    const wanted = {
      steer: keys.axis(['ArrowLeft', 'KeyA'], ['ArrowRight', 'KeyD']) || gamepads.steering.value,
      force:
        keys.axis(['ArrowDown', 'KeyS'], ['ArrowUp', 'KeyW']) ||
        Math.sign(buttons & MOUSE.left) - Math.sign(buttons & MOUSE.right) ||
        Math.sign(gamepads.triggers.value),
    };
    for (const type of ['steer', 'force'] as const) {
      const direction = game.isPlaying.value ? wanted[type] : 0;
      if (direction !== sent[type]) game.input({ type, direction });
      sent[type] = direction;
    }
  }
  keys.listen(signal, sendHeld);
  signal.addEventListener('abort', effect(sendHeld));

  function onPointer(event: PointerEvent): void {
    const { type, clientX, target } = event;
    const isOnControl = target instanceof Element && target.closest('button') !== null;
    const before = buttons;
    buttons = game.isPlaying.value && !isOnControl ? event.buttons : 0;
    if (game.isPlaying.value && type !== 'pointerup')
      game.input({ type: 'aim', x: courtX(clientX) });
    // A second button goes down in a pointermove, not a pointerdown.
    if (event.button === 0 && buttons & ~before & MOUSE.left) game.input({ type: 'fire' });
    sendHeld();
  }
  for (const type of ['pointermove', 'pointerdown', 'pointerup'] as const)
    addEventListener(type, onPointer, { signal });
  addEventListener('blur', () => (buttons = 0), { signal });
}
