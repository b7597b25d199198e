import { build } from 'electron-builder';
import { join } from 'node:path';
import { DIST, QUICK_DIST, ROOT } from '../paths';
import { announce } from '../shell';
import { builderConfig } from './config';
import { packageForLinux } from './linux';

/**
 * Makes the unpacked app and this platform's packages, and returns the packages' paths.
 * Quick ones are for tests: hardly compressed, and kept apart from a release.
 */
export async function packageApp({ quick }: { quick: boolean }): Promise<string[]> {
  const output = quick ? QUICK_DIST : DIST;
  announce('Packaging');
  const config = { ...builderConfig(output), compression: quick ? 'store' : 'normal' } as const;
  const installers = await build({ projectDir: ROOT, publish: 'never', config });
  if (process.platform !== 'linux') return installers;
  const unpacked = process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`;
  return packageForLinux(join(output, unpacked), output, quick);
}
