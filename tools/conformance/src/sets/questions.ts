import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openCorpus, search } from '@weblode/corpus';
import { importFiles } from '@weblode/corpus/import';
import { dataPath } from '../data.js';
import type { Score } from '../score.js';

/** For XQuAD, what Lucene 9.12 scores with its analyser for the language. */
const TARGETS = {
  cranfield: 0.42,
  'xquad-en': 0.968,
  'xquad-de': 0.941,
  'xquad-ru': 0.962,
  'xquad-zh': 0.968,
};

const gain = (hits: boolean[]): number =>
  hits.slice(0, 10).reduce((sum, hit, rank) => sum + Number(hit) / Math.log2(rank + 2), 0);

export async function score(): Promise<Score[]> {
  const folder = mkdtempSync(join(tmpdir(), 'weblode-questions-'));
  try {
    execFileSync('tar', ['xJf', dataPath('questions', 'all.tar.xz'), '-C', folder]);
    const scores: Score[] = [];
    for (const [name, atLeast] of Object.entries(TARGETS)) {
      scores.push({ name: `${name}: nDCG@10`, value: await meanGain(join(folder, name)), atLeast });
    }
    return scores;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function meanGain(set: string): Promise<number> {
  await using corpus = await openCorpus(':memory:', { create: true });
  await importFiles(corpus, [join(set, 'documents.jsonl')]);
  const lines = readFileSync(join(set, 'questions.jsonl'), 'utf8').trim().split('\n');
  let sum = 0;
  for (const line of lines) {
    const { text, relevant } = JSON.parse(line) as { text: string; relevant: string[] };
    const hits = await search(corpus, text);
    sum += gain(hits.map(({ id }) => relevant.includes(id))) / gain(relevant.map(() => true));
  }
  return sum / lines.length;
}
