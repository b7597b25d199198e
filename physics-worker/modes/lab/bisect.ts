/** Where, between 0 and `limit`, something that holds at first stops holding. To the last bit. */
export function bisect(holds: (x: number) => boolean, limit: number): number {
  let [low, high] = [0, limit];
  for (let halvings = 0; halvings < 60; halvings++) {
    const middle = (low + high) / 2;
    [low, high] = holds(middle) ? [middle, high] : [low, middle];
  }
  return high;
}
