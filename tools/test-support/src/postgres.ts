import { type ExecFileOptions, execFile, execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import {
  chownSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { freePort } from './ports.js';
import { findProgram, reportMissing } from './programs.js';

const DEBIAN_VERSIONS = '/usr/lib/postgresql';
const PROGRAMS: string | undefined = findPrograms();
const SETTINGS: string = [
  'listen_addresses=127.0.0.1',
  "unix_socket_directories=''",
  'max_connections=300',
  'fsync=off',
]
  .map((setting) => `-c ${setting}`)
  .join(' ');

/** What suites may do to a server that they share. */
export interface Databases {
  /** The URL of a new, empty database. */
  createDatabase(): Promise<string>;
  /** Runs SQL on one of its databases, and returns what `psql` prints. */
  query(url: string, statement: string): Promise<string>;
  /** Runs a script that `pg_dump` wrote. */
  restore(url: string, dump: Uint8Array): Promise<void>;
  /** Drops the databases that this object made. */
  dropDatabases(): Promise<void>;
}

export interface PostgresServer extends Databases {
  /** The URL of the server, with no database. */
  origin: string;
  /** Of the process whose children do all the work. */
  pid(): number;
  /** Stops without a checkpoint, as a crash would. */
  crash(): Promise<void>;
  start(): Promise<void>;
  /** Stops the server and deletes its files. */
  destroy(): Promise<void>;
}

/** Whether PostgreSQL is installed, for `describe.skipIf`. In CI it must be. */
export function needsPostgres(): boolean {
  return (PROGRAMS ?? reportMissing('PostgreSQL')) !== undefined;
}

/** Starts a real server of its own on a free loopback port. */
export async function startPostgres(): Promise<PostgresServer> {
  const folder = mkdtempSync(join(tmpdir(), 'weblode-postgres-'));
  const owner = unprivilegedUser();
  if (owner) chownSync(folder, owner.uid, owner.gid);
  const env = { PGDATA: join(folder, 'data'), PGPORT: String(await freePort()) };
  const options = { ...owner, env, cwd: folder };
  const pidFile = join(env.PGDATA, 'postmaster.pid');

  const control = async (...args: string[]): Promise<void> => {
    await run('pg_ctl', args, options);
  };
  const start = (): Promise<void> => control('start', '--wait', '-l', 'log', '-o', SETTINGS);
  const crash = (): Promise<void> => control('stop', '--mode=immediate');

  await run('initdb', ['-U', 'weblode', '--auth=trust', '--encoding=UTF8', '--no-sync'], options);
  await start();
  const origin = `postgres://weblode@127.0.0.1:${env.PGPORT}`;
  return {
    ...databasesAt(origin),
    origin,
    pid: () => Number.parseInt(readFileSync(pidFile, 'utf8'), 10),
    crash,
    start,
    async destroy(): Promise<void> {
      if (existsSync(pidFile)) await crash();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

export function databasesAt(origin: string): Databases {
  const names: string[] = [];
  const psql = (url: string, args: string[], input?: Uint8Array): Promise<string> =>
    run('psql', ['--no-psqlrc', '--set=ON_ERROR_STOP=1', '-At', ...args, url], { env: {} }, input);
  const administer = async (statements: string[]): Promise<void> => {
    await psql(`${origin}/postgres`, [], Buffer.from(statements.join(';')));
  };
  return {
    async createDatabase(): Promise<string> {
      const name = `corpus_${randomBytes(6).toString('hex')}`;
      names.push(name);
      await administer([`create database ${name}`]);
      return `${origin}/${name}`;
    },
    query: (url, statement) => psql(url, ['-c', statement]),
    restore: async (url, dump) => void (await psql(url, [], dump)),
    dropDatabases: () => administer(names.splice(0).map((name) => `drop database ${name} (force)`)),
  };
}

export function hasPostgres(): boolean {
  return PROGRAMS !== undefined;
}

async function run(
  program: string,
  args: string[],
  options: ExecFileOptions,
  input?: Uint8Array,
): Promise<string> {
  if (!PROGRAMS) throw new Error('PostgreSQL is not installed.');
  const settings = { ...options, encoding: 'utf8', maxBuffer: 2 ** 28 } as const;
  const running = promisify(execFile)(join(PROGRAMS, program), args, settings);
  // A program that ends early says why in its own error.
  running.child.stdin?.on('error', () => {}).end(input);
  return (await running).stdout.trim();
}

/** Debian keeps the server's programs off PATH. */
function findPrograms(): string | undefined {
  const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS) : [];
  const candidates = versions.map((version) => join(DEBIAN_VERSIONS, version, 'bin/initdb'));
  const initdb = candidates.findLast(existsSync) ?? findProgram('initdb');
  return initdb && dirname(realpathSync(initdb));
}

/** PostgreSQL refuses to run as root. */
function unprivilegedUser(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string): number => Number(execFileSync('id', [flag, 'nobody']).toString());
  return { uid: id('-u'), gid: id('-g') };
}
