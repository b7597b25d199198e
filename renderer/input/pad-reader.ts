/** Buttons by their number in the standard mapping. */
const CONFIRM = [0];
const BACK = [1, 9];
const SHOULDER = { left: [4, 6], right: [5, 7] };
const D_PAD = { up: [12], down: [13], left: [14], right: [15] };
const DEAD_ZONE = 0.18;
/** A stick pushed this far counts as an arrow. */
const FLICK = 0.6;

export interface PadState {
  /** The keys that the controls which are down stand for. */
  keys: string[];
  /** From -1, left, to 1. */
  steering: number;
  /** From -1, the left trigger or bumper, to 1, the right one. */
  triggers: number;
}

/** The browser gives no mapping for pedals, throttles and the like, whose axes may rest anywhere. */
export const hasKnownLayout = ({ mapping }: Gamepad): boolean => mapping !== '';

const pastDeadZone = (amount: number): number =>
  Math.abs(amount) <= DEAD_ZONE ? 0 : (amount - Math.sign(amount) * DEAD_ZONE) / (1 - DEAD_ZONE);

/** Reads one gamepad. A control counts once it has been seen at rest, so a stuck one does nothing. */
export class PadReader {
  readonly #seenAtRest = new Set<string>();

  read({ buttons, axes }: Gamepad): PadState {
    const [x, y] = [0, 1].map((axis) => this.#trusted(`axis ${axis}`, axes.at(axis) ?? 0));
    const amounts = buttons.map(({ value, pressed }, button) =>
      this.#trusted(`button ${button}`, value || Number(pressed)),
    );
    const amount = (some: readonly number[]): number =>
      Math.max(...some.map((button) => pastDeadZone(amounts.at(button) ?? 0)));
    const controls = {
      ' ': amount(CONFIRM) > 0,
      Escape: amount(BACK) > 0,
      ArrowUp: amount(D_PAD.up) > 0 || y < -FLICK,
      ArrowDown: amount(D_PAD.down) > 0 || y > FLICK,
      ArrowLeft: amount(D_PAD.left) > 0 || x < -FLICK,
      ArrowRight: amount(D_PAD.right) > 0 || x > FLICK,
    };
    return {
      keys: Object.entries(controls).flatMap(([key, isDown]) => (isDown ? [key] : [])),
      steering: amount(D_PAD.right) - amount(D_PAD.left) || pastDeadZone(x),
      triggers: amount(SHOULDER.right) - amount(SHOULDER.left),
    };
  }

  #trusted(control: string, amount: number): number {
    if (Math.abs(amount) <= DEAD_ZONE) this.#seenAtRest.add(control);
    return this.#seenAtRest.has(control) ? amount : 0;
  }
}
