import { sumOf } from '../../core/math/statistics';

/** Those whose text has every word of the query, best first: a match at the start beats one within. */
export function search<T>(items: readonly T[], query: string, textOf: (item: T) => string): T[] {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  const cost = (text: string, word: string): number =>
    text.startsWith(word) ? 0 : text.includes(` ${word}`) ? 1 : text.includes(word) ? 2 : Infinity;
  return items
    .map((item) => {
      const text = textOf(item).toLowerCase();
      return { item, cost: sumOf(words, (word) => cost(text, word)) };
    })
    .filter((match) => match.cost < Infinity)
    .sort((a, b) => a.cost - b.cost)
    .map(({ item }) => item);
}
