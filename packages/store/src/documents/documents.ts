import { hash } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { EventPart } from '@weblode/extract-core';
import type { Template } from '@weblode/main-content';
import type { Database } from '../database.js';
import type { Condition, PackedDocument, Packing } from '../pack/packed.js';
import { noteRemoval } from '../search/index/write.js';
import { withRanking } from '../search/rank.js';
import type { Filter } from '../search/retrieve.js';
import { type Results, type SearchHit, type SearchOptions, search } from '../search/search.js';
import type { PassageHit, PassageSearchOptions } from '../search/search-passages.js';
import { assignments, identifier, sql } from '../sql.js';
import type { BodyPart, DocumentBody, DocumentBrief, StoredDocument } from './document.js';
import { readStoredEvents } from './events.js';
import type { DocumentPassage } from './passages.js';
import { firstSummaries, readBriefs, readSummaries, withBodies } from './read.js';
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

/** The documents of a store. Every method that writes is atomic. */
export class Documents {
  readonly #db: Database;

  /** @internal */
  constructor(db: Database) {
    this.#db = db;
  }

  /** Adds each document or replaces the one with its id, which loses its category if its text differs. */
  put(documents: readonly PackedDocument[]): Promise<PutResult[]> {
    return this.#db.atomically(async (db) => {
      const writer = new DocumentWriter(db);
      const results: PutResult[] = [];
      for (const packed of documents) results.push(await writer.put(packed));
      await writer.finish();
      return results;
    });
  }

  /** Stores what `packParts` gives, in bounded memory. If that fails midway, nothing is stored. */
  putInPieces(packing: Packing): Promise<PutResult> {
    return withSpooled(packing, async (document) => (await this.put([document]))[0]);
  }

  /**
   * A stored document as `readEvents` gave it, in bounded memory. An unknown id gives nothing.
   *
   * @throws {StoreError} `changed-meanwhile`
   */
  async *events(id: string): AsyncGenerator<EventPart> {
    const [summary] = await firstSummaries(this.#db, sql`id = ${id}`);
    if (summary) yield* readStoredEvents(this.#db, summary);
  }

  /**
   * Learns what recurs on the pages of each site that has new ones, and takes it out of their main
   * content. Call it after putting pages. A site is a URL's host, or a file's folder.
   */
  fitTemplates(signal?: AbortSignal, workers?: TemplateWorkers): Promise<void> {
    return fitTemplates(this.#db, signal, workers);
  }

  /** What `mainContent` needs to give a document's stored main content. */
  templateOf(id: string): Promise<Template> {
    return templateOf(this.#db, id);
  }

  /** The selected documents in the order they were first stored, in bounded memory. */
  async *read<Part extends BodyPart = never>(
    options: ReadOptions<Part> = {},
  ): AsyncGenerator<StoredDocument<Part>> {
    const summaries = readSummaries(this.#db, await selected(this.#db, options), options);
    yield* withBodies(this.#db, summaries, options.parts ?? []);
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
    for (const condition of await conditionsFor(this.#db, { ids })) {
      yield* withBodies(this.#db, readSummaries(this.#db, condition), parts);
    }
  }

  /** As `read` or `getMany`, with few columns. For short texts, the others take most of the time. */
  async *briefs<Part extends BodyPart = never>(
    which: Which,
    parts: readonly Part[] = [],
  ): AsyncGenerator<DocumentBrief & Pick<DocumentBody, Part>> {
    for (const condition of await conditionsFor(this.#db, which)) {
      yield* withBodies(this.#db, readBriefs(this.#db, condition), parts);
    }
  }

  async count(selection: Selection = {}): Promise<number> {
    const [{ count }] = await this.#db.query<{ count: number }>`
      select count(*) as count from documents where ${await selected(this.#db, selection)}`;
    return count;
  }

  /** How many of the selected documents have each value of a field, commonest first. */
  async tally(field: TallyField, selection: Selection = {}): Promise<Tally[]> {
    return this.#db.query`
      select ${identifier(field)} as value, count(*) as count from documents
      where ${await selected(this.#db, selection)} group by 1 order by count desc, value nulls last`;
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
    return search(this.#db, query, options);
  }

  /** How many documents `search` would find without a limit. */
  async countHits(query: string, filter: Filter = {}): Promise<number> {
    return (await this.searchPage(query, { ...filter, limit: 0 })).total;
  }

  /** As `tally`, of the documents that `search` would find. */
  async tallyHits(field: TallyField, query: string, filter: Filter = {}): Promise<Tally[]> {
    const found = await withRanking(this.#db, query, filter, (ranking) => ranking.keys());
    const rows = await this.#db.query<{ key: number; value: string | null }>`
      select key, ${identifier(field)} as value from documents`;
    const counts = new Map<string | null, number>();
    for (const { key, value } of rows)
      if (found.has(key)) counts.set(value, (counts.get(value) ?? 0) + 1);
    return [...counts].sort(([, a], [, b]) => b - a).map(([value, count]) => ({ value, count }));
  }

  /** Ranks the passages of the documents that `search` finds. The `total` is an estimate. */
  async searchPassages(
    query: string,
    options: PassageSearchOptions = {},
  ): Promise<Results<PassageHit>> {
    const { searchPassages } = await import('../search/search-passages.js');
    return searchPassages(this.#db, query, options);
  }

  /** The passages of the selected documents' main content, in order and in bounded memory. */
  async *passages(options: Selection & { size?: number } = {}): AsyncGenerator<DocumentPassage> {
    const { readPassages } = await import('./passages.js');
    for await (const page of readSummaries(this.#db, await selected(this.#db, options))) {
      for (const summary of page) {
        yield* readPassages(this.#db, summary, { size: options.size });
        // SQLite answers without a turn of the event loop, which would keep Ctrl-C waiting.
        await nextTurn();
      }
    }
  }

  /** Gives the selected documents a label in place of any category, or with null takes it away. Returns how many. */
  async label(label: string | null, selection: Selection): Promise<number> {
    const condition = await selected(this.#db, selection);
    const changes = assignments({ label, ...(label !== null && UNCATEGORIZED) });
    return this.#db.change`update documents set ${changes} where ${condition}`;
  }

  /** Renames a label and the category learned from it, or with null deletes both. Returns how many had either. */
  relabel(from: string, to: string | null): Promise<number> {
    const category = assignments(to === null ? UNCATEGORIZED : { category: to });
    return this.#db.atomically(async (db) => {
      const labelled = await db.change`update documents set label = ${to} where label = ${from}`;
      return (
        labelled + (await db.change`update documents set ${category} where category = ${from}`)
      );
    });
  }

  /** Changes when a document is stored, changed, removed, labelled, given a category or held against a template, or topics are found. */
  async version(): Promise<string> {
    const rows = await this.#db.query`
      select label, category, count(*) as count, cast(sum(key) as text) as keys,
        cast(sum(stored_at % 1000000007) as text) as times,
        cast(sum(key * fitted) as text) as fitted,
        (select run from topic_runs) as topics
      from documents group by label, category order by label, category`;
    return hash('sha256', JSON.stringify(rows)).slice(0, 16);
  }

  /** Returns how many of the ids were found. */
  annotate(annotations: readonly Annotation[]): Promise<number> {
    return this.#db.atomically(async (db) => {
      let found = 0;
      for (const { id, label, category, confidence, condition } of annotations) {
        const fields = { label, condition, ...(label ? UNCATEGORIZED : { category, confidence }) };
        const stored_at = sql`case when condition <> ${condition} then ${Date.now()} else stored_at end`;
        const changes = assignments({ ...fields, stored_at });
        found += await db.change`update documents set ${changes} where id = ${id}`;
      }
      return found;
    });
  }

  /** Deletes the selected documents, or those with the given ids. Returns how many. */
  async remove(which: Which): Promise<number> {
    const conditions = await conditionsFor(this.#db, which);
    return this.#db.atomically(async (db) => {
      let removed = 0;
      for (const each of conditions)
        removed += await db.change`delete from documents where ${each}`;
      if (removed > 0) await noteRemoval(db);
      await db.query`
        delete from site_templates
        where not exists (select 1 from documents where documents.site = site_templates.site)`;
      return removed;
    });
  }
}
