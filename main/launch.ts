import { existsSync } from 'node:fs';
import { resolve } from 'node:path';

/** These are commands even where a file has the same name. */
const COMMANDS = [
  'run',
  'settle',
  'convert',
  'render',
  'replay',
  'compare',
  'everyday',
  'levels',
  'autoplay',
  'lesson',
  'bench',
  'help',
];
const TEXT_FLAGS = ['--help', '-h', '--version', '-V'];

export type Launch = { to: 'window'; files: string[] } | { to: 'command-line'; args: string[] };

/** What a start with these arguments, from this working folder, is for. */
export function readLaunch(args: readonly string[], folder: string): Launch {
  const words = args.filter((argument) => !argument.startsWith('-'));
  const files = words.map((word) => resolve(folder, word));
  const namesFile = words.length > 0 && !COMMANDS.includes(words[0]) && existsSync(files[0]);
  const first =
    (namesFile ? undefined : words.at(0)) ?? args.find((flag) => TEXT_FLAGS.includes(flag));
  if (first === undefined) return { to: 'window', files };
  // Tools put Chromium's switches first.
  return { to: 'command-line', args: args.slice(args.indexOf(first)) };
}
