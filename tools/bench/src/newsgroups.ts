import { fileURLToPath } from 'node:url';
import { dataPath } from '../../conformance/src/data.js';
import { alternate, type Round } from './compare.js';
import { pythonPeer } from './peers.js';
import { measure } from './process.js';

/** Runs a job's `ours.mjs` and `peer.py` on the newsgroup posts. Each prints its result as JSON. */
export function roundsOnNewsgroups<Result>(job: string): Promise<Round<Result>[]> {
  const python = pythonPeer();
  const files = ['train', 'test'].map((split) =>
    dataPath('categories', `newsgroups.${split}.jsonl.gz`),
  );
  async function runSide(command: string, script: string): Promise<Result> {
    const path = fileURLToPath(new URL(`jobs/${job}/${script}`, import.meta.url));
    return JSON.parse((await measure(command, [path, ...files])).stdout);
  }
  return alternate(
    () => runSide(process.execPath, 'ours.mjs'),
    () => runSide(python, 'peer.py'),
  );
}
