import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { OUT, ROOT } from '../paths';

/** The files whose names match, under folders that are absolute or in the checkout. */
export function filesIn(folders: readonly string[], pattern: RegExp): string[] {
  return folders
    .flatMap((folder) =>
      readdirSync(resolve(ROOT, folder), { recursive: true, withFileTypes: true }),
    )
    .filter((entry) => entry.isFile() && pattern.test(entry.name))
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();
}

export interface Step {
  name: string;
  inputs: readonly string[];
  outputs: readonly string[];
  build: () => void;
}

/** Builds unless the outputs exist and were last built from these very inputs. */
export function buildIfStale({ name, inputs, outputs, build }: Step): void {
  const hash = createHash('sha256');
  for (const file of inputs) hash.update(relative(ROOT, file)).update(readFileSync(file));
  const digest = hash.digest('hex');

  const stamp = join(OUT, 'stamps', name);
  const built = [stamp, ...outputs].every((file) => existsSync(file));
  if (built && readFileSync(stamp, 'utf8') === digest) return;

  forgetBuild(name);
  build();
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, digest);
}

export function forgetBuild(name: string): void {
  rmSync(join(OUT, 'stamps', name), { force: true });
}
