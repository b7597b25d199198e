// The `tumble` command that `npm install` of this repository gives. `prepare` bundles it.
import { pathToFileURL } from 'node:url';
import { readLaunch } from '../main/launch';
import { ROOT } from './paths';
import { CLI_SCRIPT } from './setup/bundle';
import { cachedElectronPackage, ensureElectron, sandboxFlags } from './setup/electron';
import { run, SetupError } from './shell';

/** Electron is fetched when it is first needed, so a build pipeline never waits for it. */
const electron = (): string =>
  (process.env.ELECTRON_EXEC_PATH ??= ensureElectron(cachedElectronPackage()));

const args = process.argv.slice(2);
try {
  if (readLaunch(args, process.cwd()).to === 'window') {
    process.exitCode = await run([electron(), ...sandboxFlags(), ROOT, ...args], process.cwd());
  } else {
    if (args[0] === 'render') electron();
    await import(/* @vite-ignore */ pathToFileURL(CLI_SCRIPT).href);
  }
} catch (error) {
  if (!(error instanceof SetupError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
