import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { startServer } from '@weblode/server';
import { condaPeer } from '../../../bench/src/peers.js';
import type { Score } from '../score.js';

const CALLS = fileURLToPath(new URL('./tika/calls.py', import.meta.url));

/** Drives the server with the real tika-python, unchanged. */
export async function score(): Promise<Score[]> {
  const prefix = condaPeer('tika-python', ['python=3.12', 'tika=3.1.0', 'setuptools<80']);
  await using server = await startServer({ port: 0, tikaOnly: true });
  // Without TIKA_CLIENT_ONLY it would download Tika itself if it found no server.
  const env = { TIKA_CLIENT_ONLY: '1', TIKA_SERVER_ENDPOINT: server.url };
  const { stdout } = await promisify(execFile)(join(prefix, 'bin/python'), [CALLS], { env });
  const results = Object.entries<string | null>(JSON.parse(stdout));
  const details = results.flatMap(([call, fault]) => (fault ? `${call}: ${fault}` : []));
  const name = `tika-python calls that give the right answer, of ${results.length}`;
  return [{ name, value: results.length - details.length, atLeast: results.length, details }];
}
