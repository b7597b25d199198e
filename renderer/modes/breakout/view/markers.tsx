import { render } from 'preact';
import type { Bonus } from '../../../../core/contracts/breakout/bonuses';
import { BonusBadge } from '../bonus-badge';

const MAX_LABELS = 5;

/** In CSS pixels from the view's upper left corner. */
export interface ScreenPoint {
  x: number;
  y: number;
}

/** Drops and floating words. They are page elements over the canvas, so they stay sharp at any quality. */
export class Markers {
  readonly element = Object.assign(document.createElement('div'), {
    className: 'markers on-dark',
    ariaHidden: 'true',
  });
  readonly #labels = this.element.appendChild(document.createElement('div'));
  readonly #drops: HTMLElement[] = [];

  showDrops(drops: readonly { bonus: Bonus; at: ScreenPoint }[]): void {
    while (this.#drops.length < drops.length) {
      this.#drops.push(
        this.element.appendChild(
          Object.assign(document.createElement('div'), { className: 'drop' }),
        ),
      );
    }
    this.#drops.forEach((element, i) => {
      const drop = drops.at(i);
      element.hidden = !drop;
      if (!drop) return;
      if (element.dataset.bonus !== drop.bonus) render(<BonusBadge bonus={drop.bonus} />, element);
      element.dataset.bonus = drop.bonus;
      element.style.translate = `${drop.at.x}px ${drop.at.y}px`;
    });
  }

  /** Shows a word that fades away. */
  say(
    text: string,
    { x, y }: ScreenPoint,
    tone: 'plain' | 'good' | 'bad' | 'stage' = 'plain',
  ): void {
    const label = Object.assign(document.createElement('div'), {
      className: `word ${tone}`,
      textContent: text,
    });
    label.style.translate = `${x}px ${y}px`;
    label.onanimationend = () => label.remove();
    // A stage's line has to outlast the points of the bricks that break with it.
    (tone === 'stage' ? this.element : this.#labels).append(label);
    if (this.#labels.childElementCount > MAX_LABELS) this.#labels.firstElementChild?.remove();
  }
}
