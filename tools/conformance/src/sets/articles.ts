import { mainText, parseHtml } from '@weblode/html-tree';
import type { Score } from '../score.js';
import { overlapOf, summarize } from './articles/overlap.js';
import { readArticles } from './articles/pages.js';

export async function score(): Promise<Score[]> {
  const pages = readArticles().map(({ html, body }) => overlapOf(mainText(parseHtml(html)), body));
  const { f1, precision, recall } = summarize(pages);
  return [
    { name: `main text of ${pages.length} pages, F1`, value: f1, atLeast: 0.97 },
    { name: 'precision', value: precision },
    { name: 'recall', value: recall },
  ];
}
