import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { words } from '@weblode/text';
import { readJsonLines } from '../../../conformance/src/data.js';
import { alternate, assertSameWork, ratio, type Score } from '../compare.js';
import { pythonPeer } from '../peers.js';
import { inScratchFolder } from '../scratch.js';
import { MODES, mineWords, prepare, runProgram } from './mining/programs.js';

/** About as many as the 8.4 MB of HTML has. */
const WORDS_OF_POSTS = 435_000;

export function run(): Promise<Score[]> {
  return inScratchFolder(async (folder) => [
    ...(await besidePeer('8.4 MB of manuals', (await prepare(folder, 'small')).words)),
    ...(await besidePeer('Posts', writePosts(join(folder, 'posts.jsonl')))),
  ]);
}

/** The peer has no filters, so one run of it in each round stands beside both of ours. */
async function besidePeer(input: string, file: string): Promise<Score[]> {
  const python = pythonPeer();
  const rounds = await alternate(
    async () => [await mineWords(file, MODES.raw), await mineWords(file, MODES['default filters'])],
    async () => Array(2).fill(await runProgram(python, 'chi2.py', [file])),
  );
  assertSameWork('words', rounds[0].ours[0].words, rounds[0].peer[0].words);
  return Object.keys(MODES).map((mode, i) =>
    ratio(`${input}, ${mode}: CPU / scikit-learn's`, rounds, (runs) => runs[i].seconds, {
      atMost: 0.2,
    }),
  );
}

/** Newsgroup posts, as `write-words.mjs` writes pages. A segment is a paragraph, and science is positive. */
function writePosts(file: string): string {
  const posts = readJsonLines<{ text: string; label: string }>(
    'categories',
    'newsgroups.train.jsonl.gz',
  );
  const lines: string[] = [];
  for (let count = 0; count < WORDS_OF_POSTS; ) {
    const { text, label } = posts[lines.length];
    const paragraphs = text
      .split(/\n\s*\n/)
      .map(words)
      .filter(({ length }) => length > 0);
    const segments = paragraphs.map((paragraph) => ['', paragraph.join(' ')]);
    lines.push(JSON.stringify({ positive: label.startsWith('sci.'), weight: 1, segments }));
    count += paragraphs.flat().length;
  }
  writeFileSync(file, `${lines.join('\n')}\n`);
  return file;
}
