// The command line in a checkout, where plain Node runs it. A package starts at ../index.ts.
import { fileURLToPath } from 'node:url';
import { runCli } from './program';

const enginesFolder = fileURLToPath(new URL(/* @vite-ignore */ '../engines', import.meta.url));
process.exitCode = await runCli(process.argv.slice(2), enginesFolder);
