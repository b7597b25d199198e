import { app } from 'electron';
import { startApp } from './app';
import { RENDER_FLAG } from './film/job-file';
import { startRenderApp } from './film/render-app';
import { readLaunch } from './launch';
import { ENGINES_FOLDER } from './paths';

// In a checkout, the first word is the app's own folder.
const args = process.argv.slice(1);
const ownFolder = process.defaultApp ? args.findIndex((word) => !word.startsWith('-')) : -1;
const launch = readLaunch(
  args.filter((_, at) => at !== ownFolder),
  process.cwd(),
);

const renderFolder = args.find((flag) => flag.startsWith(RENDER_FLAG))?.slice(RENDER_FLAG.length);

if (renderFolder) {
  startRenderApp(renderFolder);
} else if (launch.to === 'window') {
  startApp(launch.files);
} else {
  app.commandLine.appendSwitch('ozone-platform', 'headless');
  app.commandLine.appendSwitch('log-level', '3'); // Standard error is for Tumble's own messages.
  const { runCli } = await import('./cli/program');
  const code = await runCli(launch.args, ENGINES_FOLDER);
  // Exiting drops what a pipe has not taken yet.
  await new Promise((flushed) => process.stdout.write('', flushed));
  app.exit(code);
}
