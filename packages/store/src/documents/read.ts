import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Database } from '../database.js';
import { bodyOf, type StoredPiece } from '../pack/body.js';
import { empty, list, raw, type Sql, sql } from '../sql.js';
import type { BodyPart, DocumentBody, DocumentBrief, DocumentSummary } from './document.js';

const PAGE_SIZE = 500;
const CHARACTERS_IN_MEMORY = 2_000_000;

const SUMMARY_COLUMNS = sql`
  key, id, title, mime, charset, language, label, category, confidence, condition, revision, characters,
  words, junk, author, published, stored_at as "storedAt", digest as hash, warnings, abridged`;

export type Keyed<Head> = Head & { key: number };
type SummaryRow = Omit<Keyed<DocumentSummary>, 'warnings' | 'abridged'> & {
  warnings: string | null;
  abridged: number;
};

/** Reads page by page in the order of storing, holding no cursor, so the caller may write. */
export async function* readSummaries(
  db: Database,
  condition: Sql,
  { limit = Number.POSITIVE_INFINITY, offset = 0 } = {},
): AsyncGenerator<Keyed<DocumentSummary>[]> {
  for (let after = 0, left = limit; left > 0; left -= PAGE_SIZE) {
    const page = await db.query<SummaryRow>`
      select ${SUMMARY_COLUMNS} from documents where ${condition} and key > ${after}
      order by key limit ${Math.min(left, PAGE_SIZE)} offset ${after === 0 ? offset : 0}`;
    yield page.map((row) => ({
      ...row,
      state: row.condition === 'gone' ? 'gone' : 'live',
      warnings: JSON.parse(row.warnings ?? '[]'),
      abridged: row.abridged === 1,
    }));
    if (page.length < PAGE_SIZE) return;
    after = page[page.length - 1].key;
    // SQLite answers without a turn of the event loop, which would keep Ctrl-C waiting.
    await nextTurn();
  }
}

/** The first page of them. */
export async function firstSummaries(db: Database, which: Sql): Promise<Keyed<DocumentSummary>[]> {
  return (await readSummaries(db, which).next()).value;
}

export function readBriefs(db: Database, condition: Sql): AsyncGenerator<Keyed<DocumentBrief>[]> {
  const after = (last?: Keyed<DocumentBrief>): Sql => sql`
    select key, id, title, language, label, characters from documents
    where ${condition} and key > ${last?.key ?? 0} order by key`;
  return db.pages(PAGE_SIZE, after);
}

/** Adds parts to summaries or briefs, in bounded memory. */
export async function* withBodies<Head extends DocumentBrief, Part extends BodyPart>(
  db: Database,
  pages: AsyncIterable<Keyed<Head>[]>,
  parts: readonly Part[],
): AsyncGenerator<Head & Pick<DocumentBody, Part>> {
  for await (const page of pages) {
    for (const group of groupsThatFit(page)) {
      const keys = group.map(({ key }) => key);
      const bodyOf = await readBodies(db, keys, parts);
      for (const { key, ...head } of group) {
        const body = bodyOf(key);
        if (body) yield Object.assign(head as unknown as Head, body);
      }
    }
  }
}

/** Splits a page into runs whose bodies can be in memory together. */
export function* groupsThatFit<Row extends { characters: number }>(page: Row[]): Generator<Row[]> {
  let group: Row[] = [];
  let characters = 0;
  for (const summary of page) {
    group.push(summary);
    characters += summary.characters;
    if (characters < CHARACTERS_IN_MEMORY) continue;
    yield group;
    group = [];
    characters = 0;
  }
  if (group.length > 0) yield group;
}

/** Gives a function that decodes one document's parts, or gives null if it has been removed. */
export async function readBodies<Part extends BodyPart>(
  db: Database,
  keys: readonly number[],
  parts: readonly Part[],
): Promise<(key: number) => Pick<DocumentBody, Part> | null> {
  if (parts.length === 0) return () => ({}) as DocumentBody;
  const byKey = await readPieces(db, keys, parts);
  return (key) => {
    const pieces = byKey.get(key);
    if (!pieces) return null;
    const decode = bodyOf(pieces);
    return Object.fromEntries(parts.map((part) => [part, decode(part)])) as never;
  };
}

/** The pieces of each document that is there, in order, with the columns that these parts need. */
export async function readPieces(
  db: Database,
  keys: readonly number[],
  parts: readonly BodyPart[],
): Promise<Map<number, StoredPiece[]>> {
  const byKey = new Map<number, StoredPiece[]>();
  if (keys.length === 0) return byKey;
  // One statement, so that all the pieces are of one version.
  const rows = await db.query<Keyed<StoredPiece>>`
    select pieces.key, ${raw([...new Set(parts.flatMap(columnsOf))].join())}
    from pieces ${parts.includes('metadata') ? sql`join contents using (key)` : empty}
    where pieces.key in ${list(keys)} order by pieces.key, id`;
  for (const row of rows) if (!byKey.get(row.key)?.push(row)) byKey.set(row.key, [row]);
  return byKey;
}

function columnsOf(part: BodyPart): string[] {
  if (part === 'tree') return ['text', 'markup'];
  if (part === 'mainTree') return ['text', 'markup', 'derived'];
  if (part === 'mainText') return ['text', 'derived'];
  return part === 'text' || part === 'metadata' ? [part] : ['derived'];
}
