import { type Example, learnCategories, type Settings } from '@weblode/categorize';
import { parseHtml, titleOf, visibleText } from '@weblode/html-tree';
import { readJsonLines } from '../data.js';
import type { Score } from '../score.js';

interface Row {
  label: string;
  text?: string;
  html?: string;
}

const SETS = [
  { name: 'webkb', language: 'en' },
  { name: 'newsgroups', language: 'en' },
  { name: 'livedoor', language: 'ja' },
];
const FEW = 10;

/** Least accuracy by set. For the two sketch methods, it is a peer's score less 3 points. */
const TARGETS: Record<Settings['method'], { all: number[]; few: number[] }> = {
  linear: { all: [89, 83, 95.5], few: [75, 70, 82] },
  sketch: { all: [88.5, 76.7, 92.3], few: [72.2, 43.5, 73.2] },
  nearest: { all: [69.6, 58.3, 88.2], few: [64.6, 30.5, 65] },
};

/** Learns from train alone, with default settings, and scores test. */
export async function score(): Promise<Score[]> {
  const scores: Score[] = [];
  for (const [i, { name, language }] of SETS.entries()) {
    const train = examplesOf(`${name}.train.jsonl.gz`, language);
    const test = examplesOf(`${name}.test.jsonl.gz`, language);
    for (const method of ['linear', 'sketch', 'nearest'] as const) {
      const { all, few } = TARGETS[method];
      scores.push(
        {
          name: `${name}, ${method}, all of train, %`,
          value: await accuracy(method, train, test),
          atLeast: all[i],
        },
        {
          name: `${name}, ${method}, ${FEW} teachers a label, %`,
          value: await accuracy(method, withFewLabels(train), test),
          atLeast: few[i],
        },
      );
    }
  }
  return scores;
}

async function accuracy(
  method: Settings['method'],
  train: Example[],
  test: Example[],
): Promise<number> {
  const categorizer = await learnCategories(train, { method });
  const right = test.filter(
    ({ text, language, label }) => categorizer.categorize(text, { language }).category === label,
  );
  return (100 * right.length) / test.length;
}

function examplesOf(file: string, language: string): Example[] {
  return readJsonLines<Row>('categories', file).map((row) => ({
    label: row.label,
    text: textOf(row),
    language,
  }));
}

function textOf({ text = '', html }: Row): string {
  if (html === undefined) return text;
  const tree = parseHtml(html);
  return `${titleOf(tree) ?? ''}\n${visibleText(tree)}`;
}

function withFewLabels(examples: Example[]): Example[] {
  const seen = new Map<Example['label'], number>();
  return examples.map((example) => {
    const count = (seen.get(example.label) ?? 0) + 1;
    seen.set(example.label, count);
    return count <= FEW ? example : { ...example, label: null };
  });
}
