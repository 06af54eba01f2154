import { setImmediate } from 'node:timers/promises';
import type { Database } from '../database.js';
import { StoreError } from '../errors.js';
import type { PackedDocument, PackedPiece } from '../pack/packed.js';
import { firstLongId } from '../pack/pieces.js';
import { indexableText } from '../search/exact-terms.js';
import { addSegment, type NewEntry } from '../search/index/write.js';
import { assignments, raw } from '../sql.js';
import type { Keyed } from './read.js';
import type { Spooled } from './spool.js';

export type PutResult = 'added' | 'replaced' | 'unchanged';

export const UNCATEGORIZED = { category: null, confidence: null } as const;

/** Starts the stored recipe of a sketch of main content. */
export const MAIN_RECIPE = 'main ';

const PIECES_INDEXED_AT_ONCE = 16;
const WRITES_PER_TURN = 32;
const IF_NEW = 'on conflict do nothing returning key';

/** Writes documents in a transaction, which must not end before `finish`. */
export class DocumentWriter {
  readonly #db: Database;
  // Indexed last and together: FTS5 writes out a new segment whenever other writes come between.
  readonly #unindexed = new Map<
    number,
    { exact: [title: string, body: string]; ranked: NewEntry }
  >();
  #writes = 0;

  constructor(db: Database) {
    this.#db = db;
  }

  /** Writing the same document again changes nothing. */
  async put(packed: Spooled): Promise<PutResult> {
    await this.#shareEventLoop();
    const { id, label = null, revision = null } = packed.origin;
    const row = { id, label, revision, stored_at: Date.now(), ...columnsOf(packed) };
    const [added] = await this.#db.insert<{ key: number }>('documents', [row], IF_NEW);
    if (!added) return this.#putAgain(packed);
    await this.#db.insert('contents', [{ key: added.key, ...packed.contents }]);
    await this.#insertPieces(added.key, packed);
    await this.#insertSounds(added.key, packed);
    return 'added';
  }

  async #putAgain(packed: Spooled): Promise<PutResult> {
    const { id, label = null, revision = null } = packed.origin;
    const columns = columnsOf(packed);
    // This update also locks the row, so that two writers of one document take turns.
    const [old] = await this.#db.query<Keyed<typeof columns>>`
      update documents set ${assignments({ revision, ...(label !== null && { label, ...UNCATEGORIZED }) })}
      where id = ${id} returning key, digest, text_digest, abridged, condition`;
    const hasSameText = old.text_digest === columns.text_digest;
    const isSame = hasSameText && (old.digest === packed.hash || old.abridged === 1);
    if (packed.origin.keepsOther && !isSame) {
      throw new StoreError('id-taken', `A different document has the id ${id}.`);
    }
    const result = isSame && old.condition === columns.condition ? 'unchanged' : 'replaced';
    const stored_at = result === 'replaced' ? Date.now() : undefined;
    const changes = assignments({ ...columns, stored_at, ...(!hasSameText && UNCATEGORIZED) });
    await this.#db.query`update documents set ${changes} where key = ${old.key}`;
    if (isSame && old.abridged === 0) await this.#updateMarkup(old.key, packed);
    else await this.replaceBody(old.key, packed, { hasSameText });
    return result;
  }

  async replaceBody(
    key: number,
    packed: Spooled,
    { hasSameText, keepsSounds }: { hasSameText: boolean; keepsSounds?: boolean },
  ): Promise<void> {
    const db = this.#db;
    this.#unindexed.delete(key);
    await db.query`update contents set ${assignments(packed.contents)} where key = ${key}`;
    await db.query`update documents set fitted = 0, trimmed = 0 where key = ${key}`;
    await db.query`delete from pieces where key = ${key}`;
    await this.#insertPieces(key, packed);
    if (hasSameText) await forgetMainSketches(db, key);
    else await db.query`delete from sketches where key = ${key}`;
    if (keepsSounds) return;
    await db.query`delete from sound_links where key = ${key}`;
    await this.#insertSounds(key, packed);
  }

  async finish(): Promise<void> {
    const entries = [...this.#unindexed].sort(([a], [b]) => a - b);
    this.#unindexed.clear();
    if (entries.length === 0) return;
    for (const [id, { exact }] of entries) {
      await this.#db.engine.searchIndex.add(this.#db, id, ...exact);
      await this.#shareEventLoop();
    }
    const added = entries.map(([, { ranked }]) => ranked);
    await addSegment(this.#db, added);
  }

  /** SQLite never waits, and the parsers would stand idle with their results untaken. */
  async #shareEventLoop(): Promise<void> {
    if (++this.#writes % WRITES_PER_TURN === 0) await setImmediate();
  }

  async #insertPieces(key: number, packed: Spooled): Promise<void> {
    const { earlier, pieces, summary } = packed;
    const isLong = earlier !== undefined || pieces.length > 1;
    let id = isLong ? firstLongId(key) : key;
    const names = `${summary.title ?? ''}\n${packed.names}`;
    let title = indexableText(summary.title ?? '');
    const insert = async ({ start, derived, text, markup, terms, bag }: PackedPiece) => {
      await this.#db.query`
        insert into pieces (id, key, start, derived, text, markup)
        values (${id}, ${key}, ${start}, ${derived}, ${text}, ${markup})`;
      const ranked = { piece: id, language: summary.language, title: names, bag };
      this.#unindexed.set(id++, { exact: [title, terms], ranked });
      // A phrase is found in the title with the first piece alone.
      title = '';
      if (isLong && id % PIECES_INDEXED_AT_ONCE === 0) await this.finish();
    };
    if (earlier) for await (const piece of earlier()) await insert(piece);
    for (const piece of pieces) await insert(piece);
    if (isLong) await this.finish();
  }

  /** Scripts and tokens are kept as last seen, though a change in them alone counts as none. */
  async #updateMarkup(key: number, { earlier, pieces }: Spooled): Promise<void> {
    const { markup } = pieces[pieces.length - 1];
    if (earlier || pieces.slice(0, -1).some((piece) => piece.markup)) return;
    await this.#db.query`
      update pieces set markup = ${markup}
      where key = ${key} and markup <> ${markup}
      and (select count(markup) from pieces where key = ${key}) = 1`;
  }

  async #insertSounds(key: number, { sounds }: PackedDocument): Promise<void> {
    const rows = sounds.map(({ url, format, anchor, before, after }, place) => {
      return { key, place, url, format, anchor, words_before: before, words_after: after };
    });
    if (rows.length > 0) await this.#db.insert('sound_links', rows);
  }
}

/** For when a document's title or boilerplate may have changed, in the transaction that locks it. */
export async function forgetMainSketches(db: Database, key: number): Promise<void> {
  await db.query`delete from sketches where key = ${key} and recipe like '${raw(MAIN_RECIPE)}%'`;
}

/** What its row in `documents` takes from a document, whether that is new or not. */
function columnsOf({ origin, summary, characters, hash, textDigest, warnings }: PackedDocument) {
  return {
    condition: origin.condition ?? 'whole',
    characters,
    digest: hash,
    text_digest: textDigest,
    warnings: warnings.length > 0 ? JSON.stringify(warnings) : null,
    abridged: 0,
    ...summary,
  };
}
