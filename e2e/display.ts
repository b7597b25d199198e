import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { announce } from '../shell';

/** On Linux without a display, runs `work` with Xvfb and a window manager, which gives focus. */
export async function withDisplay<T>(work: () => Promise<T>): Promise<T> {
  if (process.platform !== 'linux' || process.env.DISPLAY) return work();

  announce('Starting Xvfb');
  const options = ['-displayfd', '3', '-screen', '0', '1920x1200x24', '-nolisten', 'tcp'];
  const server = spawn('Xvfb', options, { stdio: ['ignore', 'ignore', 'ignore', 'pipe'] });
  try {
    const signal = AbortSignal.timeout(60_000);
    const [number] = (await once(server.stdio[3] as Readable, 'data', { signal })) as [Buffer];
    process.env.DISPLAY = `:${number.toString().trim()}`;
    // Openbox ends with the server. Its start-up command tells that it manages windows.
    const manager = spawn('openbox', ['--startup', 'echo ready'], {
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    await once(manager.stdout, 'data', { signal });
    return await work();
  } finally {
    server.kill();
  }
}
