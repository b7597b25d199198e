import { Command, CommanderError } from '@commander-js/extra-typings';
import { messageOf } from '../../core/text/message-of';
import { version } from '../../package.json';
import { CapacityError } from '../../core/physics/errors';
import { InputError } from '../../core/document/input-error';
import { addAutoplayCommand } from './autoplay-command';
import { addBenchCommand } from './bench-command';
import { addCompareCommand } from './compare-command';
import { addConvertCommand } from './convert-command';
import { addEverydayCommand } from './everyday-command';
import { addLessonCommand } from './lesson-command';
import { addLevelsCommand } from './levels-command';
import { warn } from './output';
import { addRenderCommand } from './render-command';
import { addReplayCommand } from './replay-command';
import { addRunCommand } from './run-command';
import { addSettleCommand } from './settle-command';

const BAD_INPUT = 2;

/** Runs a command and returns the exit code. */
export async function runCli(args: readonly string[], enginesFolder: string): Promise<number> {
  const program = new Command('tumble')
    .description('See, measure and play with real game physics.')
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: (text) => warn(text.replace(/^error: /, '').trimEnd()) });
  addRunCommand(program, enginesFolder);
  addSettleCommand(program, enginesFolder);
  addConvertCommand(program, enginesFolder);
  addRenderCommand(program, enginesFolder);
  addReplayCommand(program, enginesFolder);
  addCompareCommand(program, enginesFolder);
  addBenchCommand(program, enginesFolder);
  addEverydayCommand(program, enginesFolder);
  addLevelsCommand(program);
  addAutoplayCommand(program, enginesFolder);
  addLessonCommand(program, enginesFolder);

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
