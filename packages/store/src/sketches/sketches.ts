import type { TextRange } from '@weblode/html-tree';
import { type Expression, type SqlBool, sql } from 'kysely';
import { groupsThatFit, readBodies } from '../documents/read.js';
import { conditionsFor, type Which } from '../documents/selection.js';
import { mayOnlyRead } from '../errors.js';
import { atomically, type Session, sessionOf } from '../session.js';
import type { Store } from '../store.js';
import { comparedText } from './compared-text.js';
import { MAIN } from './recipes.js';

export interface TextSketch {
  /** Equal for texts that the sketcher holds to be the same. */
  readonly fingerprint: string;
  readonly minima: Uint32Array;
}

export interface DocumentSketch extends TextSketch {
  readonly id: string;
}

export interface Sketcher {
  /** Names the version and every setting of `sketch`. A document has one sketch for each recipe. */
  readonly recipe: string;
  /** `sketch` is given the `comparedText`, and not the whole. Such sketches are kept apart. */
  readonly main?: boolean;
  sketch(text: string): TextSketch;
}

const PAGE_SIZE = 500;

interface Row {
  key: number;
  id: string;
  title: string | null;
  digest: string;
  /** How much text is still to be read: 0 if the sketch is stored. */
  characters: number;
  fingerprint: string | null;
  minima: Uint8Array | null;
}

/**
 * The sketches of the selected documents in the order they were first stored, or of those with the
 * given ids, in bounded memory. Any that is missing is made, and kept until its text changes.
 */
export async function* readSketches(
  store: Store,
  sketcher: Sketcher,
  which: Which = {},
): AsyncGenerator<DocumentSketch> {
  const session = sessionOf(store);
  for (const condition of await conditionsFor(session, which)) {
    for await (const page of pagesOf(session, recipeOf(sketcher), condition)) {
      for (const rows of groupsThatFit(page)) yield* await complete(session, sketcher, rows);
    }
  }
}

function recipeOf({ recipe, main }: Sketcher): string {
  return main ? MAIN + recipe : recipe;
}

async function* pagesOf(
  { db }: Session,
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
      .select(['documents.key', 'id', 'title', 'text_digest as digest', 'fingerprint', 'minima'])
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
  session: Session,
  sketcher: Sketcher,
  rows: Row[],
): Promise<DocumentSketch[]> {
  const missing = rows.filter(({ minima }) => minima === null);
  const keys = missing.map(({ key }) => key);
  const bodyOf = await readBodies(
    session,
    keys,
    sketcher.main ? ['text', 'boilerplate'] : ['text'],
  );
  const sketches: DocumentSketch[] = [];
  const made: NewSketch[] = [];
  for (const { key, id, title, digest, fingerprint, minima } of rows) {
    const body = minima === null ? bodyOf(key) : null;
    if (body) {
      const sketch = sketcher.sketch(sketcher.main ? comparedText({ title, ...body }) : body.text);
      const outline = sketcher.main ? outlineOf(title, body.boilerplate) : undefined;
      made.push({ key, digest, outline, ...sketch });
      sketches.push({ id, ...sketch });
    } else if (fingerprint !== null && minima !== null) {
      sketches.push({ id, fingerprint, minima: decodeMinima(minima) });
    }
  }
  await keepSketches(session, recipeOf(sketcher), made);
  return sketches;
}

/** A sketch, with the version of the document that it was made from. */
interface NewSketch extends TextSketch {
  readonly key: number;
  readonly digest: string;
  /** For a sketch of main content, which can change while the text does not. */
  readonly outline?: string;
}

function outlineOf(title: string | null, boilerplate: readonly TextRange[] | undefined): string {
  return JSON.stringify([title, boilerplate]);
}

/** Sketches only save time, so someone who may only read the database goes without. */
export async function keepSketches(
  session: Session,
  recipe: string,
  sketches: readonly NewSketch[],
): Promise<void> {
  if (sketches.length === 0) return;
  try {
    await atomically(session.db, (db) => insertCurrent({ ...session, db }, recipe, sketches));
  } catch (error) {
    if (!mayOnlyRead(error) || session.db.isTransaction) throw error;
  }
}

/** Leaves out the documents that were replaced or removed since they were read, or are being. */
async function insertCurrent(
  { db, engine }: Session,
  recipe: string,
  sketches: readonly NewSketch[],
): Promise<void> {
  const keys = sketches.map(({ key }) => key);
  const current = await db
    .selectFrom('documents')
    .select(['key', 'title', 'text_digest as digest'])
    .where('key', 'in', keys)
    .modifyEnd(sql.raw(engine.rowLock('for share skip locked')))
    .execute();
  const byKey = new Map(current.map((row) => [row.key, row]));
  const outlined = sketches.flatMap(({ key, outline }) => (outline ? key : []));
  const bodyOf = await readBodies({ db, engine }, outlined, ['boilerplate']);
  const rows = sketches
    .filter(({ key, digest, outline }) => {
      const row = byKey.get(key);
      if (row?.digest !== digest) return false;
      return !outline || outline === outlineOf(row.title, bodyOf(key)?.boilerplate);
    })
    .map(({ key, fingerprint, minima }) => ({
      key,
      recipe,
      fingerprint,
      minima: encodeMinima(minima),
    }));
  if (rows.length === 0) return;
  await db
    .insertInto('sketches')
    .values(rows)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

function encodeMinima(minima: Uint32Array): Uint8Array {
  const view = new DataView(new ArrayBuffer(minima.byteLength));
  for (let i = 0; i < minima.length; i++) view.setUint32(4 * i, minima[i], true);
  return new Uint8Array(view.buffer);
}

function decodeMinima(bytes: Uint8Array): Uint32Array {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const minima = new Uint32Array(bytes.byteLength / 4);
  for (let i = 0; i < minima.length; i++) minima[i] = view.getUint32(4 * i, true);
  return minima;
}
