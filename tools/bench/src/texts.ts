import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readJsonLines } from '../../conformance/src/data.js';
import { alternate, type Round } from './compare.js';
import { pythonPeer } from './peers.js';
import { measure } from './process.js';
import { inScratchFolder } from './scratch.js';

/** Python's `\w` breaks a word at a mark, and cuts nothing that is written without spaces. */
const SPLIT_DIFFERENTLY = /[\p{M}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;

export const TEXTS: Record<'posts' | 'citations' | 'sentences', () => string[]> = {
  /** Long, and in English. */
  posts: () => categorized('newsgroups'),
  /** Short, with many duplicates. */
  citations: () => categorized('citations'),
  /** Short, in many languages and scripts: every other word is new. */
  sentences: () =>
    textsIn('languages', 'sentences.jsonl.gz').filter((text) => !SPLIT_DIFFERENTLY.test(text)),
};

/** Runs a job's `ours.mjs` and `peer.py` on a JSON array of texts. Each prints its result as JSON. */
export function roundsOnTexts<Result>(
  job: string,
  input: keyof typeof TEXTS,
): Promise<Round<Result>[]> {
  const python = pythonPeer();
  return inScratchFolder((folder) => {
    const file = join(folder, 'texts.json');
    writeFileSync(file, JSON.stringify(TEXTS[input]()));
    async function runSide(command: string, script: string): Promise<Result> {
      const path = fileURLToPath(new URL(`jobs/${job}/${script}`, import.meta.url));
      return JSON.parse((await measure(command, [path, file])).stdout);
    }
    return alternate(
      () => runSide(process.execPath, 'ours.mjs'),
      () => runSide(python, 'peer.py'),
    );
  });
}

function categorized(set: string): string[] {
  return ['train', 'test'].flatMap((split) => textsIn('categories', `${set}.${split}.jsonl.gz`));
}

function textsIn(folder: string, file: string): string[] {
  return readJsonLines<{ text: string }>(folder, file).map(({ text }) => text);
}
