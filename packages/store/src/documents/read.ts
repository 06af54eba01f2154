import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Expression, SqlBool } from 'kysely';
import type { Session } from '../session.js';
import type { ContentsTable } from '../tables.js';
import type { BodyPart, DocumentSummary, StoredDocument } from './document.js';
import { decodeTree } from './tree-codec.js';

const PAGE_SIZE = 500;
const CHARACTERS_IN_MEMORY = 2_000_000;

const SUMMARY_COLUMNS = [
  'key',
  'id',
  'title',
  'mime',
  'language',
  'label',
  'category',
  'confidence',
  'condition',
  'revision',
  'characters',
  'stored_at as storedAt',
] as const;

type Keyed = DocumentSummary & { key: number };

export interface Range {
  limit?: number;
  offset?: number;
}

/** Reads page by page in the order of storing, holding no cursor, so the caller may write. */
export async function* readDocuments<Part extends BodyPart>(
  session: Session,
  condition: Expression<SqlBool>,
  parts: readonly Part[],
  { limit = Number.POSITIVE_INFINITY, offset = 0 }: Range = {},
): AsyncGenerator<StoredDocument<Part>> {
  for (let after = 0, left = limit; left > 0; left -= PAGE_SIZE) {
    const page = await session.db
      .selectFrom('documents')
      .select(SUMMARY_COLUMNS)
      .where(condition)
      .where('key', '>', after)
      .orderBy('key')
      .limit(Math.min(left, PAGE_SIZE))
      .offset(after === 0 ? offset : 0)
      .execute();
    for (const group of groupsThatFit(page)) yield* withBodies(session, group, parts);
    if (page.length < PAGE_SIZE) return;
    after = page[page.length - 1].key;
    // SQLite answers without a turn of the event loop, which would keep Ctrl-C waiting.
    await nextTurn();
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

async function* withBodies<Part extends BodyPart>(
  session: Session,
  group: Keyed[],
  parts: readonly Part[],
): AsyncGenerator<StoredDocument<Part>> {
  const bodies = parts.length > 0 ? await readBodies(session, group, parts) : null;
  for (const { key, ...summary } of group) {
    const body = bodies?.get(key);
    const removedMeanwhile = bodies && !body;
    if (removedMeanwhile) continue;
    yield Object.assign(summary, body && decodeBody(body)) as StoredDocument<Part>;
  }
}

async function readBodies(
  { db }: Session,
  group: Keyed[],
  parts: readonly BodyPart[],
): Promise<Map<number, Partial<ContentsTable>>> {
  const keys = group.map(({ key }) => key);
  const rows = await db
    .selectFrom('contents')
    .select(['key', ...parts])
    .where('key', 'in', keys)
    .execute();
  return new Map(rows.map((row) => [row.key, row]));
}

function decodeBody({ text, tree, metadata, links }: Partial<ContentsTable>): object {
  return {
    ...(text !== undefined && { text }),
    ...(tree !== undefined && { tree: decodeTree(tree) }),
    ...(metadata !== undefined && { metadata: JSON.parse(metadata) }),
    ...(links !== undefined && { links: JSON.parse(links) }),
  };
}
