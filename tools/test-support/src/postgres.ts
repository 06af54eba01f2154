import { execFile, execFileSync } from 'node:child_process';
import {
  chownSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { freePort } from './ports.js';
import { findProgram, reportMissing } from './programs.js';

const DEBIAN_VERSIONS = '/usr/lib/postgresql';

export interface PostgresServer {
  /** The URL of a new, empty database. */
  createDatabase(): Promise<string>;
  /** Runs SQL on one of its databases, and returns what `psql` prints. */
  query(url: string, statement: string): Promise<string>;
  /** Runs a script that `pg_dump` wrote. */
  restore(url: string, dump: Uint8Array): Promise<void>;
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
  return (findPrograms() ?? reportMissing('PostgreSQL')) !== undefined;
}

/** Starts a real server of its own on a free loopback port. */
export async function startPostgres(): Promise<PostgresServer> {
  const programs = findPrograms();
  if (!programs) throw new Error('PostgreSQL is not installed.');
  const folder = mkdtempSync(join(tmpdir(), 'weblode-postgres-'));
  const owner = unprivilegedUser();
  if (owner) chownSync(folder, owner.uid, owner.gid);
  const port = String(await freePort());
  const env = {
    PGDATA: join(folder, 'data'),
    PGHOST: '127.0.0.1',
    PGPORT: port,
    PGUSER: 'weblode',
  };

  const run = async (program: string, ...args: string[]): Promise<string> => {
    const options = { ...owner, env, cwd: folder, maxBuffer: 2 ** 28 };
    return (await promisify(execFile)(join(programs, program), args, options)).stdout.trim();
  };
  const settings = `-c listen_addresses=127.0.0.1 -c unix_socket_directories='' -c fsync=off`;
  const control = async (...args: string[]): Promise<void> => void (await run('pg_ctl', ...args));
  const start = (): Promise<void> => control('start', '--wait', '-l', 'log', '-o', settings);
  const crash = (): Promise<void> => control('stop', '--mode=immediate');

  await run('initdb', '--username=weblode', '--auth=trust', '--encoding=UTF8', '--no-sync');
  await start();
  let databases = 0;
  return {
    async createDatabase(): Promise<string> {
      const name = `corpus_${++databases}`;
      await run('createdb', name);
      return `postgres://weblode@127.0.0.1:${port}/${name}`;
    },
    query: (url, statement) => run('psql', '--no-psqlrc', '-Atc', statement, url),
    async restore(url: string, dump: Uint8Array): Promise<void> {
      writeFileSync(join(folder, 'dump.sql'), dump);
      await run('psql', '--no-psqlrc', '--set=ON_ERROR_STOP=1', '--file=dump.sql', url);
    },
    pid: () => Number.parseInt(readFileSync(join(env.PGDATA, 'postmaster.pid'), 'utf8'), 10),
    crash,
    start,
    async destroy(): Promise<void> {
      if (existsSync(join(env.PGDATA, 'postmaster.pid'))) await crash();
      rmSync(folder, { recursive: true, force: true });
    },
  };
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
