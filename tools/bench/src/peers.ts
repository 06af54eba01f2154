import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

export const CACHE = process.env.WEBLODE_BENCH_CACHE ?? join(homedir(), '.cache/weblode-bench');

/** The prefix of an environment with these conda-forge packages; programs are in its `bin`. */
export function condaPeer(name: string, packages: string[], flags: string[] = []): string {
  return installed(name, (prefix) => {
    const create = ['create', '-y', '-q', '-p', prefix, '-c', 'conda-forge'];
    run('micromamba', [...create, ...flags, ...packages], CACHE);
  });
}

/** A Python that has every peer written in it. */
export function pythonPeer(): string {
  const packages = ['python=3.12', 'scikit-learn=1.9', 'datasketch=1.10', 'scrapy=2.14'];
  return join(condaPeer('python-peers', packages), 'bin/python');
}

/** A folder whose `node_modules` has these packages. */
export function npmPeer(name: string, packages: string[]): string {
  return installed(name, (folder) => {
    mkdirSync(folder);
    run('npm', ['install', '--prefix', folder, '--ignore-scripts', ...packages], folder);
  });
}

/** The folder that a Debian package is unpacked in, as if it were `/`. */
export function debianFiles(name: string): string {
  return installed(name, (folder) => {
    mkdirSync(folder);
    run('apt-get', ['download', name], folder);
    run('dpkg-deb', ['--extract', readdirSync(folder)[0], '.'], folder);
  });
}

function installed(name: string, install: (folder: string) => void): string {
  const folder = join(CACHE, name);
  const finished = `${folder}.installed`;
  if (existsSync(finished)) return folder;
  if (!process.argv.includes('--install-peers')) {
    throw new Error(`${name} is not installed. Add --install-peers to put it in ${CACHE}.`);
  }
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(CACHE, { recursive: true });
  install(folder);
  writeFileSync(finished, '');
  return folder;
}

function run(command: string, args: string[], cwd: string): void {
  execFileSync(command, args, { cwd, stdio: ['ignore', process.stderr, process.stderr] });
}
