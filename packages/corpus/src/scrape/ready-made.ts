// Fields that need no rules, since pages already mark them.

import { structuredFields, tablesOf } from '@weblode/scrape';
import type { Corpus, TaskOptions, Where } from '../corpus.js';
import { readSelected } from '../selection.js';
import type { ScrapedRow } from './scrape.js';

export interface TableRow extends ScrapedRow {
  /** Which of the document's tables it is from, counting from 1. */
  table: number;
}

/** A row for each page that has JSON-LD, microdata or Open Graph, with fields such as `Product.offers.price`. */
export async function* scrapeStructured(
  corpus: Corpus,
  options: Where & TaskOptions = {},
): AsyncGenerator<ScrapedRow> {
  for await (const { id, tree } of readSelected(corpus, options, ['tree'])) {
    const fields = structuredFields(tree);
    if (Object.keys(fields).length > 0) yield { id, fields };
  }
}

/** The rows of every table, in documents of any format, with fields named by the table's headings. */
export async function* scrapeTables(
  corpus: Corpus,
  options: Where & TaskOptions = {},
): AsyncGenerator<TableRow> {
  for await (const { id, tree } of readSelected(corpus, options, ['tree'])) {
    for (const [place, rows] of tablesOf(tree).entries()) {
      for (const fields of rows) yield { id, table: place + 1, fields };
    }
  }
}
