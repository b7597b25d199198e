import { Command, CommanderError } from '@commander-js/extra-typings';
import { messageOf } from '../../core/text/message-of';
import { version } from '../../package.json';
import { CapacityError } from '../../core/physics/errors';
import { InputError } from '../../core/document/input-error';
import { warn } from './output';

const BAD_INPUT = 2;

interface CommandModule {
  addCommand: (program: Command, enginesFolder: string) => void;
}

/** In the order in which the help lists them. */
const COMMANDS: Record<string, () => Promise<CommandModule>> = {
  run: () => import('./run-command'),
  settle: () => import('./settle-command'),
  convert: () => import('./convert-command'),
  render: () => import('./render-command'),
  replay: () => import('./replay-command'),
  compare: () => import('./compare-command'),
  bench: () => import('./bench-command'),
  everyday: () => import('./everyday-command'),
  levels: () => import('./levels-command'),
  autoplay: () => import('./autoplay-command'),
  lesson: () => import('./lesson-command'),
};

/** Runs a command and returns the exit code. */
export async function runCli(args: readonly string[], enginesFolder: string): Promise<number> {
  const program = new Command('tumble')
    .description('See, measure and play with real game physics.')
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: (text) => warn(text.replace(/^error: /, '').trimEnd()) });
  // Loading the others' code would take a tenth of a short run. Help and suggestions need them all.
  const named = Object.entries(COMMANDS).find(([name]) => name === args[0]);
  for (const load of named ? [named[1]] : Object.values(COMMANDS))
    (await load()).addCommand(program, enginesFolder);

  // A reader such as `head` may close the pipe early, which is no fault.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
  try {
    await program.parseAsync(args, { from: 'user' });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_INPUT;
    warn(messageOf(error));
    return error instanceof InputError || error instanceof CapacityError ? BAD_INPUT : 1;
  }
}
