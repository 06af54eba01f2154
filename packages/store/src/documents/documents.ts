import { hash } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { EventPart } from '@weblode/extract-core';
import type { Template } from '@weblode/main-content';
import { type Expression, type SqlBool, sql } from 'kysely';
import type { Condition, PackedDocument, PackedPiece } from '../pack/packed.js';
import { noteRemoval } from '../search/index/merge.js';
import type { Filter } from '../search/retrieve.js';
import {
  keysFound,
  type Results,
  type SearchHit,
  type SearchOptions,
  search,
} from '../search/search.js';
import type { PassageHit, PassageSearchOptions } from '../search/search-passages.js';
import { atomically, type Session } from '../session.js';
import { run } from '../statements.js';
import type { BodyPart, DocumentBody, DocumentBrief, StoredDocument } from './document.js';
import { readStoredEvents } from './events.js';
import type { DocumentPassage } from './passages.js';
import { readBriefs, readDocuments, readSummaries } from './read.js';
import { conditionsFor, type Selection, selected, type Which } from './selection.js';
import { fitTemplates, type TemplateWorkers, templateOf } from './site-templates.js';
import { withSpooled } from './spool.js';
import { DocumentWriter, type PutResult, UNCATEGORIZED } from './write.js';

export interface ReadOptions<Part extends BodyPart> extends Selection {
  /** The heavy parts to read beside the summary. */
  parts?: readonly Part[];
  limit?: number;
  offset?: number;
}

/** What can be said about a document without replacing it. Fields left out stay as they are. */
export interface Annotation {
  id: string;
  label?: string | null;
  category?: string | null;
  confidence?: number | null;
  condition?: Condition;
}

export type TallyField = 'mime' | 'language' | 'label' | 'category' | 'condition' | 'junk';

export interface Tally {
  value: string | null;
  count: number;
}

const COUNT = sql<number>`count(*)`.as('count');
const asValue = (field: TallyField) => sql.ref<string | null>(field).as('value');

/** The documents of a store. Every method that writes is atomic. */
export class Documents {
  readonly #session: Session;

  /** @internal */
  constructor(session: Session) {
    this.#session = session;
  }

  /** Adds each document or replaces the one with its id, which loses its category if its text differs. */
  put(documents: readonly PackedDocument[]): Promise<PutResult[]> {
    return atomically(this.#session.db, async (db) => {
      const writer = new DocumentWriter({ ...this.#session, db });
      const results: PutResult[] = [];
      for (const packed of documents) results.push(await writer.put(packed));
      await writer.finish();
      return results;
    });
  }

  /** Stores what `packParts` gives, in bounded memory. If that fails midway, nothing is stored. */
  putInPieces(packed: AsyncIterable<PackedPiece | PackedDocument>): Promise<PutResult> {
    return withSpooled(packed, async (document) => (await this.put([document]))[0]);
  }

  /**
   * A stored document as `readEvents` gave it, in bounded memory. An unknown id gives nothing.
   *
   * @throws {StoreError} `changed-meanwhile`
   */
  async *events(id: string): AsyncGenerator<EventPart> {
    const [summary] = await readSummaries(this.#session, sql`id = ${id}`);
    if (summary) yield* readStoredEvents(this.#session, summary);
  }

  /**
   * Learns what recurs on the pages of each site that has new ones, and takes it out of their main
   * content. Call it after putting pages. A site is a URL's host, or a file's folder.
   */
  fitTemplates(signal?: AbortSignal, workers?: TemplateWorkers): Promise<void> {
    return fitTemplates(this.#session, signal, workers);
  }

  /** What `mainContent` needs to give a document's stored main content. */
  templateOf(id: string): Promise<Template> {
    return templateOf(this.#session, id);
  }

  /** The selected documents in the order they were first stored, in bounded memory. */
  async *read<Part extends BodyPart = never>(
    options: ReadOptions<Part> = {},
  ): AsyncGenerator<StoredDocument<Part>> {
    const condition = await this.#selected(options);
    yield* readDocuments(this.#session, readSummaries, condition, options.parts ?? [], options);
  }

  async get<Part extends BodyPart = never>(
    id: string,
    parts: readonly Part[] = [],
  ): Promise<StoredDocument<Part> | null> {
    for await (const document of this.getMany([id], parts)) return document;
    return null;
  }

  /** The documents with these ids, gone or not, in no set order. Unknown ids are left out. */
  async *getMany<Part extends BodyPart = never>(
    ids: readonly string[],
    parts: readonly Part[] = [],
  ): AsyncGenerator<StoredDocument<Part>> {
    for (const condition of await conditionsFor(this.#session, { ids })) {
      yield* readDocuments(this.#session, readSummaries, condition, parts);
    }
  }

  /** As `read` or `getMany`, with few columns. For short texts, the others take most of the time. */
  async *briefs<Part extends BodyPart = never>(
    which: Which,
    parts: readonly Part[] = [],
  ): AsyncGenerator<DocumentBrief & Pick<DocumentBody, Part>> {
    for (const condition of await conditionsFor(this.#session, which)) {
      yield* readDocuments(this.#session, readBriefs, condition, parts);
    }
  }

  async count(selection: Selection = {}): Promise<number> {
    const { count } = await this.#session.db
      .selectFrom('documents')
      .select(COUNT)
      .where(await this.#selected(selection))
      .executeTakeFirstOrThrow();
    return count;
  }

  /** How many of the selected documents have each value of a field, commonest first. */
  async tally(field: TallyField, selection: Selection = {}): Promise<Tally[]> {
    return this.#session.db
      .selectFrom('documents')
      .select([asValue(field), COUNT])
      .where(await this.#selected(selection))
      .groupBy(field)
      .orderBy('count', 'desc')
      .orderBy('value', (order) => order.asc().nullsLast())
      .execute();
  }

  /**
   * Ranks the documents that hold any word of a query or a question. It may also have
   * `"quoted phrases"`, `prefixes*`, `-exclusions` and `OR`.
   *
   * @throws {StoreError} `invalid-query` if there is no word to look for.
   */
  async search(query: string, options: SearchOptions = {}): Promise<SearchHit[]> {
    return (await this.searchPage(query, options)).items;
  }

  /** What `search` finds, with how many hits there are in all. */
  searchPage(query: string, options: SearchOptions = {}): Promise<Results<SearchHit>> {
    return search(this.#session, query, options);
  }

  /** How many documents `search` would find without a limit. */
  async countHits(query: string, filter: Filter = {}): Promise<number> {
    return (await this.searchPage(query, { ...filter, limit: 0 })).total;
  }

  /** As `tally`, of the documents that `search` would find. */
  async tallyHits(field: TallyField, query: string, filter: Filter = {}): Promise<Tally[]> {
    const found = await keysFound(this.#session, query, filter);
    const rows = await this.#session.db
      .selectFrom('documents')
      .select(['key', asValue(field)])
      .execute();
    const counts = new Map<string | null, number>();
    for (const { key, value } of rows)
      if (found.has(key)) counts.set(value, (counts.get(value) ?? 0) + 1);
    return Array.from(counts, ([value, count]) => ({ value, count })).sort(
      (a, b) => b.count - a.count,
    );
  }

  /** Ranks the passages of the documents that `search` finds. The `total` is an estimate. */
  async searchPassages(
    query: string,
    options: PassageSearchOptions = {},
  ): Promise<Results<PassageHit>> {
    const { searchPassages } = await import('../search/search-passages.js');
    return searchPassages(this.#session, query, options);
  }

  /** The passages of the selected documents' main content, in order and in bounded memory. */
  async *passages({
    size,
    ...selection
  }: Selection & { size?: number } = {}): AsyncGenerator<DocumentPassage> {
    const { readPassages } = await import('./passages.js');
    const condition = await this.#selected(selection);
    for (let after = 0; ; ) {
      const page = await readSummaries(this.#session, sql`${condition} and key > ${after}`);
      if (page.length === 0) return;
      for (const summary of page) {
        yield* readPassages(this.#session, summary, { size });
        // SQLite answers without a turn of the event loop, which would keep Ctrl-C waiting.
        await nextTurn();
      }
      after = page[page.length - 1].key;
    }
  }

  /** Gives the selected documents a label in place of any category, or with null takes it away. Returns how many. */
  async label(label: string | null, selection: Selection): Promise<number> {
    const condition = await this.#selected(selection);
    const { numUpdatedRows } = await atomically(this.#session.db, (db) =>
      db
        .updateTable('documents')
        .set({ label, ...(label !== null && UNCATEGORIZED) })
        .where(condition)
        .executeTakeFirst(),
    );
    return Number(numUpdatedRows);
  }

  /** Renames a label and the category learned from it, or with null deletes both. Returns how many had either. */
  relabel(from: string, to: string | null): Promise<number> {
    return atomically(this.#session.db, async (db) => {
      const all = db.updateTable('documents');
      const labelled = await all.set({ label: to }).where('label', '=', from).executeTakeFirst();
      const sorted = await all
        .set(to === null ? UNCATEGORIZED : { category: to })
        .where('category', '=', from)
        .executeTakeFirst();
      return Number(labelled.numUpdatedRows + sorted.numUpdatedRows);
    });
  }

  /** Changes when a document is stored, changed, removed, labelled, given a category or held against a template, or topics are found. */
  async version(): Promise<string> {
    const { rows } = await sql`
      select label, category, count(*) as count, cast(sum(key) as text) as keys,
        cast(sum(stored_at % 1000000007) as text) as times,
        cast(sum(key * fitted) as text) as fitted,
        (select run from topic_runs) as topics
      from documents group by label, category order by label, category`.execute(this.#session.db);
    return hash('sha256', JSON.stringify(rows)).slice(0, 16);
  }

  /** Returns how many of the ids were found. */
  annotate(annotations: readonly Annotation[]): Promise<number> {
    return atomically(this.#session.db, async (db) => {
      let found = 0;
      for (const { id, label, category, confidence, condition } of annotations) {
        const fields = { label, condition, ...(label ? UNCATEGORIZED : { category, confidence }) };
        const given = Object.entries(fields).filter(([, value]) => value !== undefined);
        const rows = await run(
          { ...this.#session, db },
          `update documents set ${given.map(([name]) => `${name} = ?, `).join('')}
            stored_at = case when condition <> ? then ? else stored_at end where id = ? returning key`,
          ...[...given.map(([, value]) => value), condition ?? null, Date.now(), id],
        );
        found += rows.length;
      }
      return found;
    });
  }

  /** Deletes the selected documents, or those with the given ids. Returns how many. */
  async remove(which: Which): Promise<number> {
    const conditions = await conditionsFor(this.#session, which);
    return atomically(this.#session.db, async (db) => {
      let removed = 0;
      for (const condition of conditions) {
        const result = await db.deleteFrom('documents').where(condition).executeTakeFirst();
        removed += Number(result.numDeletedRows);
      }
      if (removed > 0) await noteRemoval({ ...this.#session, db });
      await sql`
        delete from site_templates
        where not exists (select 1 from documents where documents.site = site_templates.site)`.execute(
        db,
      );
      return removed;
    });
  }

  #selected(selection: Selection): Promise<Expression<SqlBool>> {
    return selected(this.#session, selection);
  }
}
