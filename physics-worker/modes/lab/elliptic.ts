// Jacobi's elliptic functions, by the arithmetic-geometric mean. They take the complementary
// modulus k′ = √(1 − k²), which keeps its digits where a motion is close to tipping over.

/** The mean doubles its digits in each round, so this is enough for any k′ above 10⁻¹². */
const ROUNDS = 9;

function means(complement: number): { mean: number; ratios: number[] } {
  let [a, b] = [1, complement];
  const ratios = [];
  for (let round = 0; round < ROUNDS; round++) {
    ratios.push((a - b) / (a + b));
    [a, b] = [(a + b) / 2, Math.sqrt(a * b)];
  }
  return { mean: a, ratios };
}

/** The complete integral of the first kind, K: a quarter of the period of sn and cn. */
export const quarterPeriod = (complement: number): number => Math.PI / 2 / means(complement).mean;

export function jacobi(u: number, complement: number): { sn: number; cn: number; dn: number } {
  const { mean, ratios } = means(complement);
  const amplitude = ratios.reduceRight(
    (angle, ratio) => (angle + Math.asin(ratio * Math.sin(angle))) / 2,
    2 ** ROUNDS * mean * u,
  );
  const [sn, cn] = [Math.sin(amplitude), Math.cos(amplitude)];
  return { sn, cn, dn: Math.hypot(cn, complement * sn) };
}
