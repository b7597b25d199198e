/** Messages for the user. They wait here until the page is there to show them. */
export class Notices {
  readonly #waiting: string[] = [];
  #show = (text: string): void => void this.#waiting.push(text);

  readonly add = (text: string): void => this.#show(text);

  /** Returns those that were waiting; later ones go to `show`. */
  forwardTo(show: (text: string) => void): string[] {
    this.#show = show;
    return this.#waiting.splice(0);
  }
}
