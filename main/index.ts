import { app } from 'electron';
import { startApp } from './app';
import { ENGINES_FOLDER } from './paths';

// Tools put their own switches first, and in a checkout the app's folder too.
const words = process.argv.slice(1).filter((argument) => !argument.startsWith('-'));
const command = words.at(process.defaultApp ? 1 : 0);
const wantsText = ['--help', '--version'].find((flag) => process.argv.includes(flag));
const first = command ?? wantsText;

if (first === undefined) {
  startApp();
} else {
  app.commandLine.appendSwitch('ozone-platform', 'headless');
  const { runCli } = await import('./cli/program');
  const code = await runCli(process.argv.slice(process.argv.indexOf(first)), ENGINES_FOLDER);
  // Exiting drops what a pipe has not taken yet.
  await new Promise((flushed) => process.stdout.write('', flushed));
  app.exit(code);
}
