import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { version } from '../../../package.json';
import { announce, capture, isOnPath } from '../../shell';
import { makeDeb } from './deb';
import { layOutPrefix } from './prefix';

function makeArchive(prefix: string, output: string, quick: boolean): string {
  const name = `tumble-${version}-linux-${process.arch}`;
  const archive = join(output, `${name}.tar.gz`);
  announce(`Making ${name}.tar.gz`);
  capture([
    'tar',
    '--create',
    `--file=${archive}`,
    `--use-compress-program=gzip ${quick ? '-1' : '-6'}`,
    ...['--sort=name', '--owner=0', '--group=0', '--numeric-owner'],
    `--transform=s,^,${name}/,S`,
    `--directory=${prefix}`,
    ...['bin', 'lib', 'share'],
  ]);
  return archive;
}

/** Wraps the unpacked app as a .tar.gz and a .deb, which hold the same tree. */
export function packageForLinux(unpacked: string, output: string, quick: boolean): string[] {
  const stage = join(output, 'stage');
  rmSync(stage, { recursive: true, force: true });
  mkdirSync(stage);
  try {
    const prefix = join(stage, 'usr');
    layOutPrefix(unpacked, prefix);
    const archive = makeArchive(prefix, output, quick);
    if (isOnPath('dpkg-deb')) return [archive, makeDeb(stage, output, quick)];
    announce('No .deb is made, because this system has no dpkg');
    return [archive];
  } finally {
    rmSync(stage, { recursive: true, force: true });
  }
}
