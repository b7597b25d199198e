/** The entries of a matrix that are not 0. */
export type SparseMatrix = readonly (readonly [row: number, column: number, value: number])[];

const squared = (vector: Float64Array): number => vector.reduce((sum, x) => sum + x * x, 0);

/** The shortest x that brings `matrix` · x nearest to `wanted`, by conjugate gradients. */
export function leastSquares(
  matrix: SparseMatrix,
  wanted: Float64Array,
  columns: number,
  mostIterations: number,
): Float64Array {
  const [x, gradient, direction] = [0, 1, 2].map(() => new Float64Array(columns));
  const [residual, image] = [wanted.slice(), new Float64Array(wanted.length)];
  let [first, last] = [0, Infinity];
  for (let iteration = 0; iteration < mostIterations; iteration++) {
    gradient.fill(0);
    for (const entry of matrix) gradient[entry[1]] += entry[2] * residual[entry[0]];
    const slope = squared(gradient);
    first ||= slope;
    if (slope <= 1e-12 * first) break;
    for (let i = 0; i < columns; i++) direction[i] = gradient[i] + (slope / last) * direction[i];
    last = slope;
    image.fill(0);
    for (const entry of matrix) image[entry[0]] += entry[2] * direction[entry[1]];
    const step = slope / squared(image);
    for (let i = 0; i < columns; i++) x[i] += step * direction[i];
    for (let i = 0; i < image.length; i++) residual[i] -= step * image[i];
  }
  return x;
}
