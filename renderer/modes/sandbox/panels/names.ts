import { splitFragment } from '../../../../core/document/fragments';

/** A file's own name, without the folders that a scene keeps it under. */
export const shortName = (file: string): string => splitFragment(file).file.replace(/^.*[/\\]/, '');

export const capitalized = (word: string): string => word[0].toUpperCase() + word.slice(1);

/** Three figures that matter, with no exponent. */
export const roughly = (value: number): string =>
  value.toLocaleString('en', { maximumSignificantDigits: 3 });

/** What lets a ball or a coin come to rest: fields of a body and of the terrain, with their labels. */
export const ROLLING_FIELDS = [
  ['rollingFriction', 'Rolling friction'],
  ['spinningFriction', 'Spinning friction'],
] as const;

/** Empty for none. */
export const counted = (count: number, one: string, several: string): string =>
  count === 0 ? '' : `${count.toLocaleString('en')} ${count === 1 ? one : several}`;

const LISTED_WARNINGS = 3;

/** The first few of a file's warnings, as one notice. */
export function summaryOf(warnings: readonly string[]): string {
  const more = warnings.length - LISTED_WARNINGS;
  return [...warnings.slice(0, LISTED_WARNINGS), ...(more > 0 ? [`And ${more} more.`] : [])].join(
    ' ',
  );
}
