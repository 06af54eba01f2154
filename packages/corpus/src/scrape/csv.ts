import { csvLine } from '@weblode/records/write';
import type { ScrapedRow } from './scrape.js';

/** CSV with a column for the id, any `extra` ones, and one for each field. Several values are a JSON array. */
export async function* scrapedCsv<Row extends ScrapedRow>(
  rows: AsyncIterable<Row>,
  columns: readonly string[],
  extra: readonly (keyof Row & string)[] = [],
): AsyncGenerator<string> {
  const own = ['id' as const, ...extra];
  yield csvLine([
    ...own,
    ...columns.map((name) => (own.some((taken) => taken === name) ? `fields.${name}` : name)),
  ]);
  for await (const row of rows) {
    const fields = new Map(Object.entries(row.fields));
    yield csvLine([...own.map((name) => row[name]), ...columns.map((name) => fields.get(name))]);
  }
}
