import { type Expression, type SqlBool, sql } from 'kysely';
import { inBatches } from '../batches.js';
import { groupsThatFit, readBodies } from '../documents/read.js';
import { type Selection, selected } from '../documents/selection.js';
import { type Session, sessionOf } from '../session.js';
import type { Store } from '../store.js';
import type { DocumentSketch, Sketcher } from './sketch.js';
import { decodeMinima, type SketchTables } from './table.js';
import { keepSketches, type NewSketch } from './write.js';

const PAGE_SIZE = 500;

interface Row {
  key: number;
  id: string;
  digest: string;
  /** How much text is still to be read: 0 if the sketch is stored. */
  characters: number;
  fingerprint: string | null;
  minima: Uint8Array | null;
}

/**
 * The sketches of the selected documents in the order they were first stored, or of those with the
 * given ids, in bounded memory. Any that is missing is made, and kept until its document changes.
 */
export async function* readSketches(
  store: Store,
  sketcher: Sketcher,
  which: Selection | { ids: readonly string[] } = {},
): AsyncGenerator<DocumentSketch> {
  const session = sessionOf<SketchTables>(store);
  const conditions: Expression<SqlBool>[] =
    'ids' in which
      ? Array.from(inBatches(which.ids), (batch) => sql`id in (${sql.join(batch)})`)
      : [selected(session.engine, which)];
  for (const condition of conditions) {
    for await (const page of pagesOf(session, sketcher.recipe, condition)) {
      for (const rows of groupsThatFit(page)) yield* await complete(session, sketcher, rows);
    }
  }
}

async function* pagesOf(
  { db }: Session<SketchTables>,
  recipe: string,
  condition: Expression<SqlBool>,
): AsyncGenerator<Row[]> {
  for (let after = 0; ; ) {
    const page = await db
      .selectFrom('documents')
      .leftJoin('sketches', (join) =>
        join
          .onRef('sketches.key', '=', 'documents.key')
          // Without this, PostgreSQL may merge from the table's first row for every page.
          .on('sketches.key', '>', after)
          .on('recipe', '=', recipe),
      )
      .select(['documents.key', 'id', 'text_digest as digest', 'fingerprint', 'minima'])
      .select(sql<number>`case when minima is null then characters else 0 end`.as('characters'))
      .where(condition)
      .where('documents.key', '>', after)
      .orderBy('documents.key')
      .limit(PAGE_SIZE)
      .execute();
    yield page;
    if (page.length < PAGE_SIZE) return;
    after = page[page.length - 1].key;
  }
}

async function complete(
  session: Session<SketchTables>,
  sketcher: Sketcher,
  rows: Row[],
): Promise<DocumentSketch[]> {
  const missing = rows.filter(({ minima }) => minima === null);
  const keys = missing.map(({ key }) => key);
  const bodyOf = await readBodies(session as unknown as Session, keys, ['text']);
  const sketches: DocumentSketch[] = [];
  const made: NewSketch[] = [];
  for (const { key, id, digest, fingerprint, minima } of rows) {
    const text = minima === null ? bodyOf(key)?.text : undefined;
    if (text !== undefined) {
      const sketch = sketcher.sketch(text);
      made.push({ key, digest, ...sketch });
      sketches.push({ id, ...sketch });
    } else if (fingerprint !== null && minima !== null) {
      sketches.push({ id, fingerprint, minima: decodeMinima(minima) });
    }
  }
  await keepSketches(session, sketcher.recipe, made);
  return sketches;
}
