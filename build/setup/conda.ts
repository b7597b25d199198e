import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { capture, findOnPath, SetupError } from '../shell';

const CONDA_FORGE = ['--override-channels', '--channel', 'conda-forge'];

/** On Windows only conda.bat is on the path, and Node runs no batch file. This is what it calls. */
function behindBatchFile(env: NodeJS.ProcessEnv): string[] {
  const batch = findOnPath('conda.bat', env);
  // It is in the installation's condabin, Scripts or Library\bin.
  return batch ? ['..', '../..'].map((up) => join(batch, '..', up, 'Scripts/conda.exe')) : [];
}

/** The path of an executable. */
export function condaClient(env = process.env): string {
  const client = [
    ...['micromamba', 'mamba', 'conda'].map((name) => findOnPath(name, env)),
    // A shell that is set up for conda has it as a function, and its executable in one of these.
    env.MAMBA_EXE,
    env.CONDA_EXE,
    ...behindBatchFile(env),
  ].find((path) => path && !path.endsWith('.bat') && existsSync(path));
  if (!client)
    throw new SetupError('No conda client was found. Install micromamba, mamba or conda.');
  return client;
}

/** Installs conda-forge packages, each given as a name with a version, or as an address. */
export function condaInstall(prefix: string, packages: readonly string[]): void {
  capture([condaClient(), 'create', '--yes', '--prefix', prefix, ...CONDA_FORGE, ...packages]);
}

interface CondaPackage {
  fn: string;
  sha256: string;
  url: string;
}

/** The address of one exact build on conda-forge. */
export function condaAddress(name: string, file: string, sha256: string): string {
  const answer = capture([condaClient(), 'search', '--json', ...CONDA_FORGE, name]);
  // mamba lists builds under result.pkgs, conda under the package's name.
  const found = JSON.parse(answer) as { result?: { pkgs: CondaPackage[] } } & Partial<
    Record<string, CondaPackage[]>
  >;
  const builds = found.result?.pkgs ?? found[name];
  const build = builds?.find((candidate) => candidate.fn === file && candidate.sha256 === sha256);
  if (!build)
    throw new SetupError(`conda-forge does not offer ${file} with the expected checksum.`);
  return build.url;
}
