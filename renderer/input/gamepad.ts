import { signal } from '@preact/signals';
import { openDialog } from './open-dialog';

/** Buttons by their number in the standard mapping. */
const CONFIRM = 0;
const BACK = [1, 9];
const PAD = { up: 12, down: 13, left: 14, right: 15 };
const DEAD_ZONE = 0.18;
/** A stick pushed this far counts as an arrow. */
const FLICK = 0.6;
const REPEAT_MS = { first: 400, then: 110 };

/** The key that each control stands for, among those that are down. */
function keysDown({ buttons, axes: [x = 0, y = 0] }: Gamepad): string[] {
  const isDown = (button: number): boolean => buttons.at(button)?.pressed ?? false;
  const controls = {
    ' ': isDown(CONFIRM),
    Escape: BACK.some(isDown),
    ArrowUp: isDown(PAD.up) || y < -FLICK,
    ArrowDown: isDown(PAD.down) || y > FLICK,
    ArrowLeft: isDown(PAD.left) || x < -FLICK,
    ArrowRight: isDown(PAD.right) || x > FLICK,
  };
  return Object.entries(controls).flatMap(([key, down]) => (down ? [key] : []));
}

function steeringOf({ buttons, axes: [x = 0] }: Gamepad): number {
  const pad =
    Number(buttons.at(PAD.right)?.pressed ?? false) -
    Number(buttons.at(PAD.left)?.pressed ?? false);
  return pad || (Math.sign(x) * Math.max(0, Math.abs(x) - DEAD_ZONE)) / (1 - DEAD_ZONE);
}

/** Does what the browser would do for the real key. */
function press(key: string): void {
  const target = document.activeElement ?? document.body;
  const dialog = target.closest('dialog') ?? openDialog();
  const isSideways = key === 'ArrowLeft' || key === 'ArrowRight';
  if (key === ' ' && target instanceof HTMLElement && target.matches('button, [type=checkbox]')) {
    target.click();
  } else if (key === 'Escape' && dialog) {
    dialog.requestClose();
  } else if (isSideways && target instanceof HTMLInputElement && target.type === 'range') {
    target.stepUp(key === 'ArrowRight' ? 10 : -10);
    target.dispatchEvent(new Event('input', { bubbles: true }));
  } else {
    // With no `code`, it is never taken for a key that is being held.
    target.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true }));
  }
}

/** Any gamepad: its buttons act as Space, Esc and the arrows, so that every menu works with it. */
export class Gamepads {
  readonly connected = signal(false);
  /** From -1, left, to 1. */
  readonly steering = signal(0);
  /** When each key that is down will repeat. */
  #repeatAt = new Map<string, number>();

  constructor() {
    requestAnimationFrame(this.#poll);
  }

  readonly #poll = (time: number): void => {
    requestAnimationFrame(this.#poll);
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    this.connected.value = pads.length > 0;
    this.steering.value = pads.map(steeringOf).find((amount) => amount !== 0) ?? 0;

    const before = this.#repeatAt;
    this.#repeatAt = new Map();
    for (const key of new Set(pads.flatMap(keysDown))) {
      const due = before.get(key);
      const fires = due === undefined || (key.startsWith('Arrow') && time >= due);
      this.#repeatAt.set(
        key,
        fires ? time + (due === undefined ? REPEAT_MS.first : REPEAT_MS.then) : due,
      );
      if (fires) press(key);
    }
  };
}
