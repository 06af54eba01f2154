import { openCorpus } from '@weblode/corpus';
import { importFiles } from '@weblode/corpus/import';
import { findTopics } from '@weblode/corpus/topics';
import { dataPath, readJsonLines } from '../data.js';
import type { Score } from '../score.js';
import { normalizedMutualInformation } from './topics/nmi.js';

const SEEDS = [1, 2, 3, 4, 5];
/** The least score of any seed, given the count of labels and without it. */
const SETS: { name: string; given?: number; chosen?: number }[] = [
  { name: 'newsgroups', given: 0.66, chosen: 0.6 },
  { name: 'livedoor' },
  { name: 'webkb' },
];

/** Topics of each test set against its labels, which they never see. */
export async function score(): Promise<Score[]> {
  const scores: Score[] = [];
  for (const { name, given, chosen } of SETS) {
    const file = `${name}.test.jsonl.gz`;
    const rows = readJsonLines<{ id: string; label: string }>('categories', file);
    const labels = rows.map(({ label }) => label);
    await using corpus = await openCorpus(':memory:', { create: true });
    await importFiles(corpus, [dataPath('categories', file)]);
    await corpus.store.documents.label(null, {});
    for (const count of [new Set(labels).size, undefined]) {
      const values: number[] = [];
      const details: string[] = [];
      for (const seed of SEEDS) {
        const { topics } = await findTopics(corpus, { count, seed });
        const topicOf = new Map(
          topics.flatMap(({ topic, documents }) => documents.map((id) => [id, topic])),
        );
        const value = normalizedMutualInformation(
          labels,
          rows.map(({ id }) => topicOf.get(id)),
        );
        values.push(value);
        details.push(`${value.toFixed(3)}${count ? '' : ` (${topics.length} topics)`}`);
      }
      scores.push({
        name: `${name}, ${count ? `given ${count}` : 'count chosen'}: NMI, the worst of ${SEEDS.length} seeds`,
        value: Math.min(...values),
        atLeast: count ? given : chosen,
        details: [details.join(', ')],
      });
    }
  }
  return scores;
}
