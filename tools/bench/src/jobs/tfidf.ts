import { fileURLToPath } from 'node:url';
import { dataPath } from '../../../conformance/src/data.js';
import { alternate, assertSameWork, ratio, type Score } from '../compare.js';
import { pythonPeer } from '../peers.js';
import { measure } from '../process.js';

/**
 * Both sides go from the text of each newsgroup post to its weighted vector, splitting words
 * included. `seconds` is the CPU time of the fastest of three passes.
 */
interface Result {
  characters: number;
  terms: number;
  sumOfWeights: number;
  seconds: number;
}

export async function run(): Promise<Score[]> {
  const python = pythonPeer();
  const rounds = await alternate(
    () => runSide(process.execPath, 'ours.mjs'),
    () => runSide(python, 'peer.py'),
  );
  for (const { ours, peer } of rounds) {
    // The two disagree on whether a few accents and symbols are part of a word.
    assertSameWork('Terms', ours.terms, peer.terms, 0.001);
    assertSameWork('Sum of weights', ours.sumOfWeights, peer.sumOfWeights, 0.001);
  }
  const rate = ({ characters, seconds }: Result): number => characters / 1e6 / seconds;
  return [ratio('TF-IDF fitting, MB a second / scikit-learn', rounds, rate, { atLeast: 1.5 })];
}

async function runSide(command: string, script: string): Promise<Result> {
  const path = fileURLToPath(new URL(`tfidf/${script}`, import.meta.url));
  const files = ['train', 'test'].map((split) =>
    dataPath('categories', `newsgroups.${split}.jsonl.gz`),
  );
  return JSON.parse((await measure(command, [path, ...files])).stdout);
}
