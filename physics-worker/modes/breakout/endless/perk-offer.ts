import { countOf, type Perk, PERK_IDS, PERKS } from '../../../../core/contracts/breakout/perks';
import { Random } from '../../../../core/math/random';

const CHOICES = 3;

/** It depends on the seed and on earlier choices alone, so a shared run offers everyone the same. */
export function perkOffer(seed: number, taken: readonly Perk[]): Perk[] {
  const random = new Random(~seed ^ taken.length);
  return PERK_IDS.filter((perk) => countOf(taken, perk) < PERKS[perk].limit)
    .map((perk) => ({ perk, order: random.next() }))
    .sort((a, b) => a.order - b.order)
    .slice(0, CHOICES)
    .map(({ perk }) => perk);
}
