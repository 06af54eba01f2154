import { visibleText } from '@weblode/html-tree';
import { outlineOf, selectBlocks, treeOfBlocks } from '@weblode/html-tree/blocks';
import { bylineOf } from '@weblode/main-content';
import type { Score } from '../score.js';
import { wordsOf } from './page-types/labels.js';
import { foldOf } from './page-types/lessons.js';
import { type Page, readPages } from './page-types/pages.js';
import { train } from './page-types/train.js';

const FOLDS = 5;

/** The published figures of rs-trafilatura, the best peer. */
const PEER = {
  article: 0.932,
  documentation: 0.932,
  service: 0.844,
  forum: 0.808,
  collection: 0.716,
  // biome-ignore lint/suspicious/noApproximativeNumericConstant: it is a score
  listing: 0.707,
  product: 0.641,
};

/** The shipped model has learned from these pages, so each is judged by one that has not seen its site. */
export async function score(): Promise<Score[]> {
  const pages = readPages();
  const scores = new Map<Page, number>();
  for (let fold = 0; fold < FOLDS; fold++) {
    const isHeldOut = ({ site }: Page): boolean => foldOf(site, FOLDS) === fold;
    const model = train(pages.flatMap((page) => (!isHeldOut(page) && page.lesson) || []));
    for (const page of pages.filter(isHeldOut)) {
      const outline = outlineOf(page.tree);
      const text = visibleText(treeOfBlocks(outline, selectBlocks(outline, model)));
      scores.set(page, bagF1(text, page.text));
    }
  }
  const meanF1 = (some: Page[]): number => mean(some.map((page) => scores.get(page) ?? 0));
  return [
    { name: `${pages.length} pages, cross-validated F1`, value: meanF1(pages), atLeast: 0.88 },
    ...Object.entries(PEER).map(([name, atLeast]) => ({
      name,
      value: meanF1(pages.filter(({ type }) => type === name)),
      atLeast,
    })),
    ...scoreBylines(pages),
  ];
}

function scoreBylines(pages: Page[]): Score[] {
  const alike = (field: 'title' | 'author'): number =>
    mean(
      pages.flatMap(({ tree, [field]: wanted }) =>
        wanted === null ? [] : Number(bagF1(bylineOf(tree)[field] ?? '', wanted) >= 0.8),
      ),
    );
  const days = pages.flatMap(({ tree, date }) => {
    const [day] = /^\d{4}-\d\d-\d\d/.exec(date ?? '') ?? [];
    return day ? Number(bylineOf(tree).published?.startsWith(day) ?? false) : [];
  });
  return [
    { name: 'title', value: alike('title'), atLeast: 0.92 },
    { name: 'author', value: alike('author'), atLeast: 0.7 },
    { name: 'date', value: mean(days), atLeast: 0.85 },
  ];
}

function bagF1(text: string, reference: string): number {
  const [given, wanted] = [wordsOf(text), wordsOf(reference)];
  if (given.length + wanted.length === 0) return 1;
  const left = new Map<string, number>();
  for (const word of wanted) left.set(word, (left.get(word) ?? 0) + 1);
  let shared = 0;
  for (const word of given) {
    const count = left.get(word) ?? 0;
    left.set(word, count - 1);
    if (count > 0) shared++;
  }
  return (2 * shared) / (given.length + wanted.length);
}

function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
