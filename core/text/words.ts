import { grouped } from './numbers';

export const capitalized = (word: string): string => word[0].toUpperCase() + word.slice(1);

/** The form of a word that goes with `count`. */
export const plural = (count: number, one: string, several = `${one}s`): string =>
  count === 1 ? one : several;

/** "1 body", "2,000 bodies". */
export const counted = (count: number, one: string, several?: string): string =>
  `${grouped(count)} ${plural(count, one, several)}`;
