import { app } from 'electron';
import type { RenderReport } from '../../core/contracts/ipc/film';
import { prepareApp } from '../app';
import { openWorkspace } from '../workspace';
import { readJobFile } from './job-file';

/**
 * The app as `tumble render` starts it: with a hidden window and a data folder of its own, and
 * beside any other that runs. It reports to its parent, and ends when that lets go of it.
 */
export function startRenderApp(folder: string): void {
  const { job, out } = readJobFile(folder);
  const report = (message: RenderReport): void => {
    if (process.connected) process.send?.(message);
  };
  process.on('disconnect', () => app.exit());
  app.on('render-process-gone', (_event, _contents, { reason }) =>
    report({ type: 'failure', text: `The process that draws has ended: ${reason}.` }),
  );
  app.commandLine.appendSwitch('disable-renderer-backgrounding');
  app.dock?.hide();
  const choosePath = (): Promise<string> => Promise.resolve(out);
  void prepareApp().then(() =>
    openWorkspace({ job, client: { choosePath, inputs: () => [], report } }),
  );
}
