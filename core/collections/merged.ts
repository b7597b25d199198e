/**
 * `{ ...a, ...b, ...c }`, for objects that are made by the thousand. In Node 20 a spread that is then
 * added to gives each object a hidden class of its own, which is slow to make and slow to read.
 */
export function merged<A extends object, B extends object, C extends object = object>(
  a: A,
  b: B,
  c?: C,
): A & B & C {
  return Object.assign({}, a, b, c as C);
}
