import { splitFragment } from '../../../../core/document/fragments';

/** A file's own name, without the folders that a scene keeps it under. */
export const shortName = (file: string): string => splitFragment(file).file.replace(/^.*[/\\]/, '');

/** What lets a ball or a coin come to rest: fields of a body and of the terrain, with their labels. */
export const ROLLING_FIELDS = [
  ['rollingFriction', 'Rolling friction'],
  ['spinningFriction', 'Spinning friction'],
] as const;

const LISTED_WARNINGS = 3;

/** The first few of a file's warnings, as one notice. */
export function summaryOf(warnings: readonly string[]): string {
  const more = warnings.length - LISTED_WARNINGS;
  return [...warnings.slice(0, LISTED_WARNINGS), ...(more > 0 ? [`And ${more} more.`] : [])].join(
    ' ',
  );
}
