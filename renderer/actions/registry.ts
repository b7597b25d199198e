import { type Action, type ActionGroup, isEnabled } from './action';

/** Every action of the app. Each mode adds its own once, as it is made. */
export class ActionRegistry {
  readonly #groups: ActionGroup[] = [];

  add(...groups: readonly ActionGroup[]): void {
    this.#groups.push(...groups);
  }

  get all(): Action[] {
    return this.#groups.flatMap(({ actions }) => actions);
  }

  /** The groups of the mode that shows. */
  get groups(): ActionGroup[] {
    return this.#groups.filter(({ applies }) => applies());
  }

  /** The actions of the mode that shows, enabled or not. */
  get current(): Action[] {
    return this.groups.flatMap(({ actions }) => actions);
  }

  /** Undefined unless it is of the mode that shows. */
  find(id: string): Action | undefined {
    return this.current.find((action) => action.id === id);
  }

  /** Does nothing unless the action applies now. */
  run(id: string): void {
    const action = this.find(id);
    if (action && isEnabled(action)) action.run();
  }
}
