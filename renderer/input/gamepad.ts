import { signal } from '@preact/signals';
import { openDialog } from './open-dialog';
import { hasKnownLayout, PadReader, type PadState } from './pad-reader';

const REPEAT_MS = { first: 400, then: 110 };
/** How often to look while there is nothing to read, so that an idle window can rest. */
const IDLE_POLL_MS = 250;
/** Without a pad and while the picture is still, one look in this many is all that Chromium listens for. */
const LOOKS_A_CYCLE = 4;

/** Once it is asked, Chromium polls for pads 250 times a second, until its last listener goes. */
function stopListening(): void {
  addEventListener('gamepadconnected', stopListening);
  removeEventListener('gamepadconnected', stopListening);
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

/**
 * The gamepads, while the window has the focus. Their buttons act as Space, Esc and the arrows, so
 * that every menu works with them.
 */
export class Gamepads {
  readonly connected = signal(false);
  /** From -1, left, to 1. */
  readonly steering = signal(0);
  /** From -1, the left trigger or bumper, to 1, the right one. */
  readonly triggers = signal(0);
  /** By the pad's index. Forgotten with the focus, so that a press meant for another window stays there. */
  #readers = new Map<number, PadReader>();
  readonly #refused = new Set<string>();
  /** When each key that is down will repeat. */
  #repeatAt = new Map<string, number>();

  #looks = 0;

  constructor(
    private readonly notify: (text: string) => void,
    private readonly isStill: () => boolean,
  ) {
    this.#poll();
  }

  readonly #poll = (): void => {
    const states = this.#read();
    if (states.length > 0) requestAnimationFrame(this.#poll);
    else setTimeout(this.#poll, IDLE_POLL_MS * this.#looksToWait());
    this.steering.value = states.find(({ steering }) => steering !== 0)?.steering ?? 0;
    this.triggers.value = states.find(({ triggers }) => triggers !== 0)?.triggers ?? 0;
    this.#pressKeys(new Set(states.flatMap(({ keys }) => keys)));
  };

  #looksToWait(): number {
    if (this.connected.value || !this.isStill() || this.#looks++ % 2 === 0) return 1;
    stopListening();
    return LOOKS_A_CYCLE - 1;
  }

  #read(): PadState[] {
    const devices = navigator.getGamepads().filter((pad) => pad !== null);
    const pads = devices.filter(hasKnownLayout);
    this.connected.value = pads.length > 0;
    if (pads.length === 0) for (const { id } of devices) this.#refuse(id);

    const before = this.#readers;
    this.#readers = new Map();
    return (document.hasFocus() ? pads : []).map((pad) => {
      const reader = before.get(pad.index) ?? new PadReader();
      this.#readers.set(pad.index, reader);
      return reader.read(pad);
    });
  }

  #refuse(id: string): void {
    if (this.#refused.has(id)) return;
    this.#refused.add(id);
    this.notify(`${id} is not laid out as a standard gamepad, so Tumble does not use it.`);
  }

  #pressKeys(keys: ReadonlySet<string>): void {
    const [now, before] = [performance.now(), this.#repeatAt];
    this.#repeatAt = new Map();
    for (const key of keys) {
      const due = before.get(key);
      const fires = due === undefined || (key.startsWith('Arrow') && now >= due);
      this.#repeatAt.set(
        key,
        fires ? now + (due === undefined ? REPEAT_MS.first : REPEAT_MS.then) : due,
      );
      if (fires) press(key);
    }
  }
}
