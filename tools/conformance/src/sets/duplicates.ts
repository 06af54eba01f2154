import { openCorpus } from '@weblode/corpus';
import { type DuplicatePair, findDuplicatePairs } from '@weblode/corpus/duplicates';
import { importFiles } from '@weblode/corpus/import';
import { dataPath, readJsonLines } from '../data.js';
import type { Score } from '../score.js';
import { exactPairs, pairName } from './duplicates/exact-pairs.js';

const THRESHOLD = 0.5;
const CHARACTERS = 5;

interface Citation {
  id: string;
  text: string;
  /** Citations with the same label are duplicates. Labels hold only within a group. */
  label: string;
  group: string;
}

export async function score(): Promise<Score[]> {
  return [...(await scoreSplit('train')), ...(await scoreSplit('test'))];
}

async function scoreSplit(split: string): Promise<Score[]> {
  const file = `citations.${split}.jsonl.gz`;
  const citations = readJsonLines<Citation>('categories', file);
  const found = await findPairs(dataPath('categories', file));
  const exact = exactPairs(citations, CHARACTERS, THRESHOLD);
  const wrong = found.filter(({ a, b, similarity }) => exact.get(pairName(a, b)) !== similarity);
  const share = (100 * (found.length - wrong.length)) / exact.size;
  return [
    {
      name: `${split}: % found of the ${exact.size} pairs that reach ${THRESHOLD}`,
      value: share,
      atLeast: 99,
    },
    {
      name: `${split}: pairs under the threshold, or with a wrong score`,
      value: wrong.length,
      atMost: 0,
      details: wrong.slice(0, 5).map((pair) => JSON.stringify(pair)),
    },
    ...scoreAgainstLabels(split, citations, found),
  ];
}

async function findPairs(path: string): Promise<DuplicatePair[]> {
  await using corpus = await openCorpus(':memory:', { create: true });
  await importFiles(corpus, [path]);
  const pairs: DuplicatePair[] = [];
  const options = { threshold: THRESHOLD, shingle: `chars:${CHARACTERS}` };
  for await (const pair of findDuplicatePairs(corpus, options)) pairs.push(pair);
  return pairs;
}

function scoreAgainstLabels(split: string, citations: Citation[], found: DuplicatePair[]): Score[] {
  const byId = new Map(citations.map((citation) => [citation.id, citation]));
  const judged = found.filter(({ a, b }) => byId.get(a)?.group === byId.get(b)?.group);
  const right = judged.filter(({ a, b }) => byId.get(a)?.label === byId.get(b)?.label).length;
  const clusterSizes = new Map<string, number>();
  let labelled = 0;
  for (const { group, label } of citations) {
    const earlier = clusterSizes.get(`${group} ${label}`) ?? 0;
    clusterSizes.set(`${group} ${label}`, earlier + 1);
    labelled += earlier;
  }
  return [
    { name: `${split}: precision against the labels`, value: right / judged.length },
    { name: `${split}: recall of the ${labelled} labelled pairs`, value: right / labelled },
  ];
}
