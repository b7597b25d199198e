/** Whether two pieces of plain data, as JSON has it, are equal to the bit. */
export function sameData(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b || a === b) return Object.is(a, b);
  const keys = Object.keys(a);
  return (
    keys.length === Object.keys(b).length &&
    keys.every((key) => sameData(Reflect.get(a, key), Reflect.get(b, key)))
  );
}
