// The log's flavour for Node: the one for Electron would open an IPC channel beside the gateway.
import { app } from 'electron';
import logger from 'electron-log/node';
import { join } from 'node:path';

const MAX_ENTRY_LENGTH = 4000;

export const logPath = (): string => join(app.getPath('userData'), 'logs', 'tumble.log');

/** `text` may quote a file, so it can neither pass for another entry nor steer a terminal. */
export function log(level: 'info' | 'warn' | 'error', text: string): void {
  const lines = text.slice(0, MAX_ENTRY_LENGTH).split('\n');
  const plain = lines.map((line) => line.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, '\uFFFD'));
  logger[level](plain.join('\n    '));
}

export function startLog(): void {
  const { file, console } = logger.transports;
  file.resolvePathFn = logPath;
  file.transforms = [
    ({ message: { date, level, data } }) => `${date.toISOString()} [${level}] ${String(data[0])}`,
  ] as typeof file.transforms;
  console.level = false;
  const { platform, arch, versions } = process;
  log('info', `Tumble ${app.getVersion()}, Electron ${versions.electron}, ${platform} ${arch}`);
}

/** Takes the place of Electron's error box, which would stop main until it is answered. */
export function catchUncaughtErrors(notify: (text: string) => void): void {
  function report(error: unknown): void {
    log('error', `Main: ${(error instanceof Error && error.stack) || String(error)}`);
    notify('Something went wrong. Help → Show Log has the details.');
  }
  process.on('uncaughtException', report);
  process.on('unhandledRejection', report);
}
