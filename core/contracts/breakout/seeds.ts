// An endless run's seed is a short text, so that it can be said aloud or pasted into a message.
export const MAX_SEED_LENGTH = 24;

/** Case, spaces and dashes make no difference to a run. */
export const normalizeSeed = (text: string): string =>
  text
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{Pd}]/gu, '')
    .slice(0, MAX_SEED_LENGTH);

/** The 32-bit FNV-1a hash of its UTF-16 units. */
export function seedNumber(text: string): number {
  return normalizeSeed(text)
    .split('')
    .reduce((hash, unit) => Math.imul(hash ^ unit.charCodeAt(0), 0x01000193), 0x811c9dc5 | 0);
}
