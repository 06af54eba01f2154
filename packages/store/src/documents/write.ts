import { setImmediate } from 'node:timers/promises';
import { sql } from 'kysely';
import type { IndexEntry } from '../engine.js';
import { StoreError } from '../errors.js';
import type { PackedDocument, PackedPiece } from '../pack/packed.js';
import { firstLongId } from '../pack/pieces.js';
import { indexableText } from '../search/exact-terms.js';
import { addSegment, type NewEntry } from '../search/index/add.js';
import { tidyIndex } from '../search/index/merge.js';
import type { Session } from '../session.js';
import { forgetMainSketches } from '../sketches/recipes.js';
import { insertRows, run } from '../statements.js';
import type { Spooled } from './spool.js';

export type PutResult = 'added' | 'replaced' | 'unchanged';

export const UNCATEGORIZED = { category: null, confidence: null } as const;

const INSERT_DOCUMENT = `
  insert into documents (id, label, revision, condition, title, author, published, site, mime, charset,
    language, words, junk, text_digest, characters, digest, warnings, abridged, stored_at)
  values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0, ?) on conflict do nothing returning key`;
const INSERT_CONTENTS = 'insert into contents (key, metadata, notes) values (?, ?, ?)';
const INSERT_PIECE =
  'insert into pieces (id, key, start, derived, text, markup) values (?, ?, ?, ?, ?, ?)';
const SOUND_LINKS = 'sound_links (key, place, url, format, anchor, words_before, words_after)';

const PIECES_INDEXED_AT_ONCE = 16;
const WRITES_PER_TURN = 32;

/** Writes documents in a transaction, which must not end before `finish`. */
export class DocumentWriter {
  readonly #session: Session;
  // Indexed last and together: FTS5 writes out a new segment whenever other writes come between.
  readonly #unindexed = new Map<number, { exact: IndexEntry; ranked: NewEntry }>();
  #writes = 0;

  constructor(session: Session) {
    this.#session = session;
  }

  /** Writing the same document again changes nothing. */
  async put(packed: Spooled): Promise<PutResult> {
    await this.#shareEventLoop();
    const { origin, summary, contents } = packed;
    const { id, label = null, revision = null, condition = 'whole' } = origin;
    const { title, author, published, site, mime, charset, language, words, junk } = summary;
    const [added] = await run<{ key: number }>(
      this.#session,
      INSERT_DOCUMENT,
      ...[id, label, revision, condition, title, author, published, site, mime, charset, language],
      ...[words, junk, packed.textDigest, packed.characters, packed.hash, warningsOf(packed)],
      Date.now(),
    );
    if (!added) return this.#putAgain(packed);
    await run(this.#session, INSERT_CONTENTS, added.key, contents.metadata, contents.notes);
    await this.#insertPieces(added.key, packed);
    if (packed.sounds.length > 0) await this.#insertSounds(added.key, packed);
    return 'added';
  }

  async #putAgain(packed: Spooled): Promise<PutResult> {
    const { db } = this.#session;
    const { id, label = null, revision = null, condition = 'whole' } = packed.origin;
    const columns = {
      ...packed.summary,
      characters: packed.characters,
      digest: packed.hash,
      text_digest: packed.textDigest,
      warnings: warningsOf(packed),
      abridged: 0,
    };
    // This update also locks the row, so that two writers of one document take turns.
    const old = await db
      .updateTable('documents')
      .set({ revision, ...(label !== null && { label, ...UNCATEGORIZED }) })
      .where('id', '=', id)
      .returning(['key', 'digest', 'text_digest', 'abridged', 'condition'])
      .executeTakeFirstOrThrow();
    const hasSameText = old.text_digest === columns.text_digest;
    const isSame = hasSameText && (old.digest === packed.hash || old.abridged === 1);
    if (packed.origin.keepsOther && !isSame) {
      throw new StoreError('id-taken', `A different document has the id ${id}.`);
    }
    const result = isSame && old.condition === condition ? 'unchanged' : 'replaced';
    await db
      .updateTable('documents')
      .set({ condition, ...columns, ...(!hasSameText && UNCATEGORIZED) })
      .$if(result === 'replaced', (update) => update.set({ stored_at: Date.now() }))
      .where('key', '=', old.key)
      .execute();
    if (isSame && old.abridged === 0) await this.#updateMarkup(old.key, packed);
    else await this.replaceBody(old.key, packed, { hasSameText });
    return result;
  }

  async replaceBody(
    key: number,
    packed: Spooled,
    { hasSameText, keepsSounds }: { hasSameText: boolean; keepsSounds?: boolean },
  ): Promise<void> {
    const { db } = this.#session;
    this.#unindexed.delete(key);
    await db.updateTable('contents').set(packed.contents).where('key', '=', key).execute();
    await db
      .updateTable('documents')
      .set({ fitted: 0, trimmed: 0 })
      .where('key', '=', key)
      .execute();
    await db.deleteFrom('pieces').where('key', '=', key).execute();
    await this.#insertPieces(key, packed);
    if (hasSameText) await forgetMainSketches(this.#session, key);
    else await db.deleteFrom('sketches').where('key', '=', key).execute();
    if (keepsSounds) return;
    await db.deleteFrom('sound_links').where('key', '=', key).execute();
    await this.#insertSounds(key, packed);
  }

  async finish(): Promise<void> {
    const session = this.#session;
    const entries = [...this.#unindexed].sort(([a], [b]) => a - b);
    this.#unindexed.clear();
    if (entries.length === 0) return;
    for (const [id, { exact }] of entries) {
      await session.engine.searchIndex.add(session, id, exact);
      await this.#shareEventLoop();
    }
    await addSegment(
      session,
      entries.map(([, { ranked }]) => ranked),
    );
    await tidyIndex(this.#session);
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
      await run(this.#session, INSERT_PIECE, id, key, start, derived, text, markup);
      const ranked = { piece: id, language: summary.language, title: names, bag };
      this.#unindexed.set(id++, { exact: { title, body: terms }, ranked });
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
    await sql`
      update pieces set markup = ${markup}
      where key = ${key} and markup <> ${markup}
      and (select count(markup) from pieces where key = ${key}) = 1`.execute(this.#session.db);
  }

  async #insertSounds(key: number, { sounds }: PackedDocument): Promise<void> {
    const rows = sounds.map(({ url, format, anchor, before, after }, place) => {
      return [key, place, url, format, anchor, before, after];
    });
    await insertRows(this.#session, SOUND_LINKS, rows);
  }
}

function warningsOf({ warnings }: PackedDocument): string | null {
  return warnings.length > 0 ? JSON.stringify(warnings) : null;
}
