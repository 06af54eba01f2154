import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Corpus, openCorpus } from '@weblode/corpus';
import { type ScrapeOptions, scrape } from '@weblode/corpus/scrape';
import { parseHtml, type Tree } from '@weblode/html-tree';
import type { Row, Value } from '@weblode/scrape';
import { packDocument } from '@weblode/store';
import { decodeText } from '@weblode/text/charset';
import { dataPath } from '../../data.js';

export interface LabelledPage {
  id: string;
  tree: Tree;
  fields: Record<string, string[]>;
}

/** How many pages of a site teach. The rest are scored. */
export const EXAMPLES = 3;

export function* readSites(): Generator<{ site: string; pages: LabelledPage[] }> {
  const folder = mkdtempSync(join(tmpdir(), 'weblode-fields-'));
  try {
    execFileSync('tar', ['xJf', dataPath('fields', 'all.tar.xz'), '-C', folder]);
    for (const list of readdirSync(folder).filter((name) => name.endsWith('.jsonl'))) {
      const site = list.replace('.jsonl', '');
      const lines = readFileSync(join(folder, list), 'utf8').trim().split('\n');
      const pages = lines.map((line): LabelledPage => {
        const { file, fields } = JSON.parse(line);
        const { text } = decodeText(readFileSync(join(folder, site, file)));
        return { id: `/${site}/${file}`, tree: parseHtml(text), fields };
      });
      yield { site, pages };
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export async function storePages(corpus: Corpus, pages: readonly LabelledPage[]): Promise<Corpus> {
  const html = { mime: 'text/html', language: 'en', metadata: {} };
  await corpus.store.documents.put(
    pages.map(({ id, tree }) => packDocument({ ...html, id, tree })),
  );
  return corpus;
}

export async function corpusOf(pages: readonly LabelledPage[]): Promise<Corpus> {
  return storePages(await openCorpus(':memory:', { create: true }), pages);
}

export async function scrapeRows(
  corpus: Corpus,
  options: ScrapeOptions,
): Promise<Map<string, Row>> {
  const rows = new Map<string, Row>();
  for await (const { id, fields } of await scrape(corpus, options)) rows.set(id, fields);
  return rows;
}

/** For each field, the F1 of its set of values, averaged over the pages that did not teach. */
export function scoreFields(
  site: string,
  pages: readonly LabelledPage[],
  rows: Map<string, Row>,
): FieldScore[] {
  return Object.keys(pages[0].fields).map((field) => {
    const pairs = pages
      .slice(EXAMPLES)
      .map(({ id, fields }) => [setOf(rows.get(id)?.[field]), setOf(fields[field])]);
    const scores = pairs.map(([got, wanted]) => {
      const shared = got.filter((value) => wanted.includes(value)).length;
      return got.length + wanted.length === 0 ? 1 : (2 * shared) / (got.length + wanted.length);
    });
    return { name: `${site} ${field}`, f1: mean(scores) };
  });
}

export interface FieldScore {
  name: string;
  f1: number;
}

export function summarize(scores: readonly FieldScore[]): { value: number; details: string[] } {
  const details = scores
    .filter(({ f1 }) => f1 < 0.9)
    .map(({ name, f1 }) => `${name}: ${f1.toFixed(2)}`);
  return { value: mean(scores.map(({ f1 }) => f1)), details };
}

function setOf(value: Value | undefined): string[] {
  const texts = [value ?? []]
    .flat()
    .map((text) => text.replace(/\s+/g, ' ').replace(/^[\s:,|]+|[\s:,|]+$/g, ''));
  return [...new Set(texts.filter(Boolean))];
}

function mean(numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0) / numbers.length;
}
