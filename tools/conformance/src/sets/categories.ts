import { readdirSync, readFileSync } from 'node:fs';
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
const METHODS = ['linear', 'sketch', 'nearest'] as const;
const FEW = 10;
const MANY = 12;
const EQUAL_SIZES = [100, 100, 100, 100];
const UNEQUAL_SIZES = [50, 200, 25, 100];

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
    for (const method of METHODS) {
      const { all, few } = TARGETS[method];
      scores.push(
        {
          name: `${name}, ${method}, all of train, %`,
          value: await accuracy(method, train, test),
          atLeast: all[i],
        },
        {
          name: `${name}, ${method}, ${FEW} examples a label, %`,
          value: await accuracy(method, withFewLabels(train), test),
          atLeast: few[i],
        },
      );
    }
    scores.push(...(await unevenScores(name, train)), ...(await uncoveredScores(name, train)));
  }
  return [...scores, ...(await scoreExampleSite())];
}

/** Four categories with 3 examples each; then each in turn with more. */
async function unevenScores(name: string, examples: Example[]): Promise<Score[]> {
  const groups = firstFourGroups(examples);
  const scores: Score[] = [];
  for (const sizes of [EQUAL_SIZES, UNEQUAL_SIZES]) {
    const rest = groups.flatMap((group, i) => group.slice(MANY, MANY + sizes[i]));
    const unlabelled = rest.map((example) => ({ ...example, label: null }));
    for (const method of METHODS) {
      const accuracyWith = (countOf: (label: number) => number): Promise<number> => {
        const labelled = groups.flatMap((group, i) => group.slice(0, countOf(i)));
        return accuracy(method, [...labelled, ...unlabelled], rest);
      };
      const even = await accuracyWith(() => 3);
      const gains: number[] = [];
      for (const favoured of groups.keys()) {
        gains.push((await accuracyWith((i) => (i === favoured ? MANY : 3))) - even);
      }
      scores.push({
        name: `${name}, ${method}, ${sizes === EQUAL_SIZES ? 'equal' : 'unequal'} sizes, ${MANY} of one label, least gain`,
        value: Math.min(...gains),
        details: [`by label: ${gains.map((gain) => gain.toFixed(1)).join(', ')}`],
        atLeast: -2,
      });
    }
  }
  return scores;
}

/** Four categories, each of which in turn has no examples and is a quarter of the texts to sort. */
async function uncoveredScores(name: string, examples: Example[]): Promise<Score[]> {
  const groups = firstFourGroups(examples);
  const rest = groups.flatMap((group) => group.slice(FEW, FEW + 100));
  const unlabelled = rest.map((example) => ({ ...example, label: null }));
  const sure = { uncovered: [] as boolean[], right: [] as boolean[] };
  for (const left of groups) {
    const labelled = groups.flatMap((group) => (group === left ? [] : group.slice(0, FEW)));
    const categorizer = await learnCategories([...labelled, ...unlabelled]);
    for (const { text, language, label } of rest) {
      const { category, confidence } = categorizer.categorize(text, { language });
      if (label === left[0].label) sure.uncovered.push(confidence >= 0.5);
      if (label === category) sure.right.push(confidence >= 0.5);
    }
  }
  const percentOf = (flags: boolean[]): number =>
    (100 * flags.filter(Boolean).length) / flags.length;
  return [
    {
      name: `${name}, texts of an uncovered topic that reach 0.5, %`,
      value: percentOf(sure.uncovered),
      atMost: 20,
    },
    {
      name: `${name}, right answers beside them that reach 0.5, %`,
      value: percentOf(sure.right),
      atLeast: 70,
    },
  ];
}

function firstFourGroups(examples: Example[]): Example[][] {
  const labels = [...new Set(examples.map(({ label }) => label))].slice(0, 4);
  return labels.map((label) => examples.filter((example) => example.label === label));
}

/** The example site, with 7 birds, 3 plants and 2 walks labelled, against 2 of each. */
async function scoreExampleSite(): Promise<Score[]> {
  const site = new URL('../../../../examples/site/', import.meta.url);
  const uneven = [7, 3, 2];
  const groups = ['birds', 'plants', 'walks'].map((label) =>
    readdirSync(new URL(label, site)).map((name) => {
      const html = readFileSync(new URL(`${label}/${name}`, site), 'utf8');
      return { label, text: textOf({ label, html }) };
    }),
  );
  const rest = groups.flatMap((group, i) => group.slice(uneven[i]));
  const scores: Score[] = [];
  for (const method of METHODS) {
    const accuracyWith = (counts: number[]): Promise<number> => {
      const examples = groups.flatMap((group, i) =>
        group.map((page, n) => (n < counts[i] ? page : { text: page.text })),
      );
      return accuracy(method, examples, rest);
    };
    const atLeast = Math.floor(await accuracyWith([2, 2, 2])) - 2;
    const name = `example site, ${method}, ${uneven.join(', ')} labelled, %`;
    scores.push({ name, value: await accuracyWith(uneven), atLeast });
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
