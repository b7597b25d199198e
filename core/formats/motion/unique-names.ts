/** The first to have a name keeps it; later ones get _2, _3 and so on, skipping names in use. */
export function uniqueNames(wanted: readonly string[]): string[] {
  const taken = new Set(wanted);
  const lastNumber = new Map<string, number>();
  return wanted.map((name) => {
    let number = lastNumber.get(name);
    if (number === undefined) {
      lastNumber.set(name, 1);
      return name;
    }
    do number++;
    while (taken.has(`${name}_${number}`));
    lastNumber.set(name, number);
    taken.add(`${name}_${number}`);
    return `${name}_${number}`;
  });
}
