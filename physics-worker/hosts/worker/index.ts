// The page's one physics worker. Unlike the page it has Node, with which it loads the engines.
import { ENGINES_FOLDER_FLAG, type ToWorker } from '../../../core/contracts/messages';
import { breathe, createWorkerClock } from './clock';
import { Host } from './host';

/** One core is left for drawing, unless that would leave physics only one. */
function threadsFor(cores: number): number {
  return cores > 2 ? cores - 1 : cores;
}

// From main, not from the page: the page has no say in which code is loaded.
const flag = process.argv.find((argument) => argument.startsWith(ENGINES_FOLDER_FLAG)) ?? '';

const host = new Host({
  engineOptions: {
    folder: flag.slice(ENGINES_FOLDER_FLAG.length),
    threads: threadsFor(navigator.hardwareConcurrency),
  },
  clock: createWorkerClock(),
  breathe,
  post: (message, transfer = []) => postMessage(message, transfer),
});

addEventListener('message', ({ data }: MessageEvent<ToWorker>) => void host.receive(data));
addEventListener('unhandledrejection', ({ reason }) => host.fail(reason));
