/**
 * `like` with a number that makes it free, such as `box-3`. It is found by doubling and halving, so
 * it takes a few looks even among thousands of boxes.
 */
function numberedName(like: string, isTaken: (name: string) => boolean, from = 1): string {
  const stem = stemOf(like);
  let [taken, free] = [from - 1, from];
  for (let stride = 1; isTaken(`${stem}-${free}`); stride *= 2)
    [taken, free] = [free, free + stride];
  while (free - taken > 1) {
    const middle = Math.floor((taken + free) / 2);
    if (isTaken(`${stem}-${middle}`)) taken = middle;
    else free = middle;
  }
  return `${stem}-${free}`;
}

const stemOf = (name: string): string => name.replace(/-\d+$/, '');

/** Hands out names that differ from each other and from those that `isTaken`. */
export class Namer {
  readonly #given = new Set<string>();
  /** By stem: where to look for the next number. */
  readonly #next = new Map<string, number>();

  constructor(private readonly isTaken: (name: string) => boolean) {}

  /** The wanted name if it is free, and otherwise one that is numbered after it or `fallback`. */
  take(wanted: string | undefined, fallback: string): string {
    const isTaken = (name: string): boolean => this.#given.has(name) || this.isTaken(name);
    let name = wanted;
    if (name === undefined || isTaken(name)) {
      const stem = stemOf(name ?? fallback);
      name = numberedName(name ?? fallback, isTaken, this.#next.get(stem));
      this.#next.set(stem, Number(name.slice(stem.length + 1)) + 1);
    }
    this.#given.add(name);
    return name;
  }
}

/** What a body of this shape is called unless it is given a name. */
export function plainName({ type, file }: { type: string; file?: string }): string {
  return file?.replace(/^.*[/\\]|\.\w+$/g, '') ?? type;
}

const LISTED_NAMES = 3;

/** For a message: "a, b, c and 4 more". */
export function listOf(names: readonly string[]): string {
  const more = names.length - LISTED_NAMES;
  return names.slice(0, LISTED_NAMES).join(', ') + (more > 0 ? ` and ${more} more` : '');
}
