import { Group, type Object3D } from 'three';

/** Objects that are taken anew for each frame. Those that are not taken are hidden, and kept for later. */
export class Pool<T extends Object3D> extends Group {
  #taken = 0;

  constructor(private readonly make: (index: number) => T) {
    super();
  }

  get taken(): T[] {
    return this.children.slice(0, this.#taken) as T[];
  }

  take(): T {
    if (this.#taken === this.children.length) this.add(this.make(this.#taken));
    return this.children[this.#taken++] as T;
  }

  finish(): void {
    this.children.forEach((child, i) => (child.visible = i < this.#taken));
    this.#taken = 0;
  }
}
