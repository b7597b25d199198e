import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Readable } from 'node:stream';

export const NEEDS_DISPLAY = process.platform === 'linux' && !process.env.DISPLAY;

/** On Linux without a display, runs `work` with Xvfb and a window manager, which gives focus. */
export async function withDisplay(work: () => Promise<void>): Promise<void> {
  if (!NEEDS_DISPLAY) return work();

  const options = ['-displayfd', '3', '-screen', '0', '1920x1200x24', '-nolisten', 'tcp'];
  const server = spawn('Xvfb', options, { stdio: ['ignore', 'ignore', 'ignore', 'pipe'] });
  try {
    const signal = AbortSignal.timeout(60_000);
    const [number] = await once(server.stdio[3] as Readable, 'data', { signal });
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
