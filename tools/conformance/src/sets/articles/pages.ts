import { readData } from '../../data.js';

export interface Article {
  id: string;
  html: string;
  /** The reference main text. */
  body: string;
}

export function readArticles(): Article[] {
  const expected: Record<string, { articleBody: string }> = JSON.parse(
    readData('articles/expected.json').toString(),
  );
  return Object.entries(expected).map(([id, { articleBody }]) => ({
    id,
    html: readData('articles/pages', `${id}.html.gz`).toString(),
    body: articleBody,
  }));
}
