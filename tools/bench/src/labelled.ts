import { closeSync, openSync, writeSync } from 'node:fs';
import { parseHtml, titleOf, visibleText } from '@weblode/html-tree';
import { readJsonLines } from '../../conformance/src/data.js';

export interface Labelled {
  label: string;
  text: string;
}

/** Otherwise threads that only wait would count against scikit-learn. */
export const ONE_THREAD = { ...process.env, OMP_NUM_THREADS: '1', OPENBLAS_NUM_THREADS: '1' };

export function readLabelled(set: 'newsgroups' | 'webkb', split: 'train' | 'test'): Labelled[] {
  const rows = readJsonLines<Labelled & { html?: string }>(
    'categories',
    `${set}.${split}.jsonl.gz`,
  );
  return rows.map(({ label, text, html }) => ({
    label,
    text: html === undefined ? text : textOfPage(html),
  }));
}

function textOfPage(html: string): string {
  const tree = parseHtml(html);
  return `${titleOf(tree) ?? ''}\n${visibleText(tree)}`;
}

/** Makes any number of documents: each is the first half of one and the second half of another with its label. */
export function* mixed(documents: readonly Labelled[], count: number): Generator<Labelled> {
  const groups = new Map<string, string[]>();
  const places = documents.map(({ label, text }) => {
    if (!groups.has(label)) groups.set(label, []);
    return (groups.get(label) as string[]).push(text) - 1;
  });
  for (let made = 0; made < count; made++) {
    const { label, text } = documents[made % documents.length];
    const group = groups.get(label) as string[];
    const place = places[made % documents.length] + 1 + Math.floor(made / documents.length);
    const other = group[place % group.length];
    yield { label, text: text.slice(0, text.length / 2) + other.slice(other.length / 2) };
  }
}

/** Writes JSON Lines for `weblode import`. A record's id is its position. */
export function writeRecords(path: string, records: Iterable<Partial<Labelled>>): void {
  const file = openSync(path, 'w');
  let id = 0;
  for (const record of records)
    writeSync(file, `${JSON.stringify({ id: String(id++), ...record })}\n`);
  closeSync(file);
}
