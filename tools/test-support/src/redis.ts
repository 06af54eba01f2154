import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { freePort } from './ports.js';
import { needs } from './programs.js';

export interface RedisServer {
  /** With the password. */
  url: string;
  /** Kills it. It keeps nothing on disk, so it starts again empty. */
  crash(): Promise<void>;
  start(): Promise<void>;
}

/** Where Redis or Valkey is installed, for `describe.skipIf`. In CI it must be. */
export function needsRedis(): string | undefined {
  return needs('redis-server', 'valkey-server');
}

/** Starts a real server of its own on a free loopback port. */
export async function startRedis(password: string): Promise<RedisServer> {
  const program = needsRedis();
  if (!program) throw new Error('Redis is not installed.');
  const port = String(await freePort());
  const args = ['--bind', '127.0.0.1', '--port', port, '--requirepass', password, '--save', ''];
  let server: ChildProcess;

  const start = (): Promise<void> =>
    new Promise((resolve, reject) => {
      server = spawn(program, args, { cwd: tmpdir(), stdio: ['ignore', 'pipe', 'ignore'] });
      server.stdout?.on('data', (chunk) => /ready to accept/i.test(chunk) && resolve());
      server.on('exit', () => reject(new Error('Redis did not start.')));
    });
  const crash = async (): Promise<void> => {
    if (server.kill('SIGKILL')) await once(server, 'exit');
  };

  await start();
  return { url: `redis://:${password}@127.0.0.1:${port}`, crash, start };
}
