import type { TextRange } from '@weblode/html-tree';
import type { Database } from '../database.js';
import { groupsThatFit, readBodies } from '../documents/read.js';
import { conditionsFor, type Which } from '../documents/selection.js';
import { MAIN_RECIPE } from '../documents/write.js';
import { mayOnlyRead } from '../errors.js';
import { list, type Sql, sql } from '../sql.js';
import type { Store } from '../store.js';
import { comparedText } from './compared-text.js';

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
  for (const condition of await conditionsFor(store.db, which)) {
    // Without the bound on its key, PostgreSQL may merge from the first sketch for every page.
    const after = (last?: Row): Sql => sql`
      select documents.key, id, title, text_digest as digest, fingerprint, minima,
        case when minima is null then characters else 0 end as characters
      from documents left join sketches on sketches.key = documents.key
        and sketches.key > ${last?.key ?? 0} and recipe = ${recipeOf(sketcher)}
      where ${condition} and documents.key > ${last?.key ?? 0} order by documents.key`;
    for await (const page of store.db.pages(PAGE_SIZE, after)) {
      for (const rows of groupsThatFit(page)) yield* await complete(store.db, sketcher, rows);
    }
  }
}

function recipeOf({ recipe, main }: Sketcher): string {
  return main ? MAIN_RECIPE + recipe : recipe;
}

async function complete(db: Database, sketcher: Sketcher, rows: Row[]): Promise<DocumentSketch[]> {
  const missing = rows.filter(({ minima }) => minima === null);
  const keys = missing.map(({ key }) => key);
  const bodyOf = await readBodies(db, keys, sketcher.main ? ['text', 'boilerplate'] : ['text']);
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
  await keepSketches(db, recipeOf(sketcher), made);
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
  db: Database,
  recipe: string,
  sketches: NewSketch[],
): Promise<void> {
  if (sketches.length === 0) return;
  try {
    await db.atomically((transaction) => insertCurrent(transaction, recipe, sketches));
  } catch (error) {
    if (!mayOnlyRead(error) || db.isTransaction) throw error;
  }
}

/** Leaves out the documents that were replaced or removed since they were read, or are being. */
async function insertCurrent(db: Database, recipe: string, sketches: NewSketch[]): Promise<void> {
  const current = await db.query<Pick<Row, 'key' | 'title' | 'digest'>>`
    select key, title, text_digest as digest from documents
    where key in ${list(sketches.map(({ key }) => key))} ${db.engine.rowLock('for share skip locked')}`;
  const byKey = new Map(current.map((row) => [row.key, row]));
  const outlined = sketches.flatMap(({ key, outline }) => (outline ? key : []));
  const bodyOf = await readBodies(db, outlined, ['boilerplate']);
  const rows = sketches.flatMap(({ key, digest, outline, fingerprint, minima }) => {
    const row = byKey.get(key);
    if (row?.digest !== digest) return [];
    if (outline && outline !== outlineOf(row.title, bodyOf(key)?.boilerplate)) return [];
    return { key, recipe, fingerprint, minima: encodeMinima(minima) };
  });
  await db.insert('sketches', rows, 'on conflict do nothing');
}

/** Little-endian, whatever machine writes them. */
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
