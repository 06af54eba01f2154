import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Expression, type SqlBool, sql } from 'kysely';
import { bodyOf, type StoredPiece } from '../pack/body.js';
import type { Session } from '../session.js';
import type { BodyPart, DocumentBody, DocumentBrief, DocumentSummary } from './document.js';

const PAGE_SIZE = 500;
const CHARACTERS_IN_MEMORY = 2_000_000;

const SUMMARY_COLUMNS = [
  ...(['key', 'id', 'title', 'mime', 'charset', 'language', 'label', 'category'] as const),
  ...(['confidence', 'condition', 'revision', 'characters', 'words', 'junk'] as const),
  ...(['author', 'published'] as const),
  ...(['stored_at as storedAt', 'digest as hash', 'warnings', 'abridged'] as const),
];

export interface Range {
  limit?: number;
  offset?: number;
}

export type KeyedSummary = DocumentSummary & { key: number };

/** Reads page by page in the order of storing, holding no cursor, so the caller may write. */
export async function* readDocuments<Head extends DocumentBrief, Part extends BodyPart>(
  session: Session,
  readHeads: (
    session: Session,
    condition: Expression<SqlBool>,
    range: Range,
  ) => Promise<(Head & { key: number })[]>,
  condition: Expression<SqlBool>,
  parts: readonly Part[],
  { limit = Number.POSITIVE_INFINITY, offset = 0 }: Range = {},
): AsyncGenerator<Omit<Head, 'key'> & Pick<DocumentBody, Part>> {
  for (let after = 0, left = limit; left > 0; left -= PAGE_SIZE) {
    const page = await readHeads(session, sql`${condition} and key > ${after}`, {
      limit: Math.min(left, PAGE_SIZE),
      offset: after === 0 ? offset : 0,
    });
    for (const group of groupsThatFit(page)) {
      const keys = group.map(({ key }) => key);
      const bodyOf = await readBodies(session, keys, parts);
      for (const { key, ...summary } of group) {
        const body = bodyOf(key);
        if (body) yield Object.assign(summary as Omit<Head, 'key'>, body);
      }
    }
    if (page.length < PAGE_SIZE) return;
    after = page[page.length - 1].key;
    // SQLite answers without a turn of the event loop, which would keep Ctrl-C waiting.
    await nextTurn();
  }
}

export async function readSummaries(
  { db }: Session,
  condition: Expression<SqlBool>,
  { limit = PAGE_SIZE, offset = 0 }: Range = {},
): Promise<KeyedSummary[]> {
  const query = db.selectFrom('documents').select(SUMMARY_COLUMNS).where(condition).orderBy('key');
  return (await query.limit(limit).offset(offset).execute()).map((row) => ({
    ...row,
    state: row.condition === 'gone' ? 'gone' : 'live',
    warnings: JSON.parse(row.warnings ?? '[]'),
    abridged: row.abridged === 1,
  }));
}

export function readBriefs(
  { db }: Session,
  condition: Expression<SqlBool>,
  { limit = PAGE_SIZE }: Range,
): Promise<(DocumentBrief & { key: number })[]> {
  const query = db
    .selectFrom('documents')
    .select(['key', 'id', 'title', 'language', 'label', 'characters']);
  return query.where(condition).orderBy('key').limit(limit).execute();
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
  session: Session,
  keys: readonly number[],
  parts: readonly Part[],
): Promise<(key: number) => Pick<DocumentBody, Part> | null> {
  if (parts.length === 0 || keys.length === 0) return () => ({}) as DocumentBody;
  const byKey = await readPieces(session, keys, [...new Set(parts.flatMap(columnsOf))]);
  return (key) => {
    const pieces = byKey.get(key);
    if (!pieces) return null;
    const decode = bodyOf(pieces);
    return Object.fromEntries(parts.map((part) => [part, decode(part)])) as Pick<
      DocumentBody,
      Part
    >;
  };
}

/** The pieces of each document that is there, in order. */
export async function readPieces(
  { db }: Session,
  keys: readonly number[],
  columns: readonly string[],
): Promise<Map<number, StoredPiece[]>> {
  // One statement, so that all the pieces are of one version.
  const { rows } = await sql<StoredPiece & { key: number }>`
    select pieces.key, ${sql.join(columns.map(sql.ref))}
    from pieces ${columns.includes('metadata') ? sql`join contents using (key)` : sql``}
    where pieces.key in (${sql.join(keys)}) order by pieces.key, id`.execute(db);
  const byKey = new Map<number, StoredPiece[]>();
  for (const row of rows) {
    if (!byKey.get(row.key)?.push(row)) byKey.set(row.key, [row]);
  }
  return byKey;
}

function columnsOf(part: BodyPart): string[] {
  if (part === 'tree') return ['text', 'markup'];
  if (part === 'mainTree') return ['text', 'markup', 'derived'];
  if (part === 'mainText') return ['text', 'derived'];
  return part === 'text' || part === 'metadata' ? [part] : ['derived'];
}
