/** A typed array that grows. */
export class NumberList<T extends Float32Array | Int32Array> {
  length = 0;
  private items: T;

  constructor(private readonly Type: new (length: number) => T) {
    this.items = new Type(12);
  }

  push(value: number): void {
    if (this.length === this.items.length) {
      const larger = new this.Type(2 * this.length);
      larger.set(this.items);
      this.items = larger;
    }
    this.items[this.length++] = value;
  }

  /** A view, which holds until the next push. */
  get values(): T {
    return this.items.subarray(0, this.length) as T;
  }
}
