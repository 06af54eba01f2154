import { coverPaths, createFilter, indexPages } from '@weblode/association-paths';
import { readJsonLines } from '../data.js';
import type { Score } from '../score.js';

interface LabelledPage {
  label: string;
  html: string;
}

const LABELS = ['course', 'faculty', 'project', 'student'];

/** Rules learnt from WebKB's training file, run as a filter on the universities of its test file. */
export async function score(): Promise<Score[]> {
  const train = readJsonLines<LabelledPage>('categories', 'webkb.train.jsonl.gz');
  const test = readJsonLines<LabelledPage>('categories', 'webkb.test.jsonl.gz');
  const index = await indexPages(train.map(({ html }) => html));
  const scores: Score[] = [];
  for (const label of LABELS) {
    const isPositive = (page: LabelledPage): boolean => page.label === label;
    const { filter } = await coverPaths(index, { positive: train.map(isPositive) });
    if (filter === null) throw new Error(`No rule was found for ${label}.`);
    const matchesOf = createFilter(filter);
    const matched = test.filter(({ html }) => matchesOf(html).length > 0);
    const hits = matched.filter(isPositive).length;
    const recall = hits / test.filter(isPositive).length;
    scores.push(
      { name: `WebKB ${label} rules: precision`, value: hits / matched.length },
      { name: `WebKB ${label} rules: recall`, value: recall, details: [filter] },
    );
  }
  return scores;
}
