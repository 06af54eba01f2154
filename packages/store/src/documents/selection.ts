import type { Database } from '../database.js';
import { StoreError } from '../errors.js';
import { parsePhrase } from '../search/query.js';
import { keysWithPhrase } from '../search/read-pieces.js';
import { inBatches, join, list, raw, type Sql, sql } from '../sql.js';

/** Picks the documents that meet every condition given. Only a `state:` selector picks gone ones. */
export interface Selection {
  /**
   * Selectors that a document must all match: `label:NAME`, `category:NAME`, `url:GLOB`, `lang:en,de`,
   * `mime:GLOB`, `word:WORD`, `words:MIN..MAX`, `since:TIME`, `topic:N`, `is:duplicate`, `is:junk`,
   * `has:warnings` or `state:gone|any`.
   */
  where?: readonly string[];
  /** Selectors that it must match none of. */
  not?: readonly string[];
  /** Only documents with a label, or only those without. */
  labelled?: boolean;
}

/** A selection, or the documents with these ids, gone or not. */
export type Which = Selection | { ids: readonly string[] };

interface Selector {
  /** How its value is written. */
  readonly usage: string;
  /** A condition on the `documents` table, or null if the value is not written so. */
  test(value: string, db: Database): Sql | Promise<Sql> | null;
}

const STATES = new Map<string, Sql>([
  ['live', sql`documents.condition <> 'gone'`],
  ['gone', sql`documents.condition = 'gone'`],
  ['any', sql`true`],
]);

const SELECTORS: Record<string, Selector> = {
  label: { usage: 'NAME', test: (name) => sql`documents.label = ${name}` },
  category: { usage: 'NAME', test: (name) => sql`documents.category = ${name}` },
  url: { usage: 'GLOB', test: hasId },
  lang: { usage: 'CODE[,CODE]|unknown', test: hasLanguage },
  mime: {
    usage: 'GLOB',
    test: (glob, { engine }) => sql`documents.mime ${engine.glob(glob.toLowerCase())}`,
  },
  word: { usage: 'WORD', test: hasWord },
  words: { usage: 'MIN..MAX', test: hasLength },
  state: { usage: 'live|gone|any', test: (state) => STATES.get(state) ?? null },
  since: { usage: 'TIME (2026-03-01, 2026-03-01T09:30Z or 7d)', test: isSince },
  has: {
    usage: 'warnings',
    test: (what) => (what === 'warnings' ? sql`documents.warnings is not null` : null),
  },
  topic: {
    usage: 'N[,N]',
    test: (list, db) => (/^\d+(?:,\d+)*$/.test(list) ? resolved(`topic:${list}`, db) : null),
  },
  is: {
    usage: 'duplicate|junk',
    test: (what, db) => {
      if (what === 'duplicate') return resolved('is:duplicate', db);
      return what === 'junk' ? sql`documents.junk is not null` : null;
    },
  },
  junk: { usage: 'REASON', test: (reason) => sql`documents.junk = ${reason}` },
};

const MILLISECONDS = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 };

/** A condition on the `documents` table. */
export async function selected(
  db: Database,
  { where = [], not = [], labelled }: Selection,
): Promise<Sql> {
  const namesState = [...where, ...not].some((selector) => selector.startsWith('state:'));
  const conditions: Sql[] = [];
  for (const selector of namesState ? where : [...where, 'state:live']) {
    conditions.push(await conditionOf(db, selector));
  }
  for (const selector of not) {
    // A document with no label is not labelled so, though SQL would say neither.
    conditions.push(sql`(${await conditionOf(db, selector)}) is not true`);
  }
  if (labelled !== undefined) {
    conditions.push(sql`documents.label is ${labelled ? sql`not null` : sql`null`}`);
  }
  return sql`(${join(conditions, ' and ')})`;
}

/** One for each statement that it takes to cover them all. */
export async function conditionsFor(db: Database, which: Which): Promise<Sql[]> {
  if (!('ids' in which)) return [await selected(db, which)];
  return Array.from(inBatches(which.ids), (batch) => sql`id in ${list(batch)}`);
}

function conditionOf(db: Database, selector: string): Sql | Promise<Sql> {
  const [, kind = '', value = ''] = /^(\w+):(.+)$/s.exec(selector) ?? [];
  const isKnown = Object.hasOwn(SELECTORS, kind);
  const condition = isKnown && SELECTORS[kind].test(value, db);
  if (condition) return condition;
  const usages = Object.entries(SELECTORS)
    .filter(([name]) => name === kind || !isKnown)
    .map(([name, { usage }]) => `${name}:${usage}`);
  throw new StoreError(
    'invalid-selector',
    `"${selector}" is not a selector. Use ${usages.join(', ')}.`,
  );
}

async function resolved(selector: string, db: Database): Promise<Sql> {
  if (!db.resolve) {
    throw new StoreError('invalid-selector', `To use ${selector}, open the database as a corpus.`);
  }
  const keys = [0];
  for (const batch of await conditionsFor(db, { ids: await db.resolve(selector) })) {
    const rows = await db.query<{ key: number }>`select key from documents where ${batch}`;
    keys.push(...rows.map(({ key }) => key));
  }
  // Written out, since there may be more than a statement can have parameters.
  return sql`documents.key in (${raw(keys.join())})`;
}

function hasLanguage(given: string): Sql | null {
  const codes = given.toLowerCase().match(/[^\s,]+/g);
  return codes && sql`coalesce(documents.language, 'unknown') in ${list(codes)}`;
}

function hasWord(word: string, { engine }: Database): Sql {
  const phrase = parsePhrase(word);
  if (!phrase) throw new StoreError('invalid-selector', `"word:${word}" names no word.`);
  return sql`documents.key in ${keysWithPhrase(engine, phrase)}`;
}

function hasLength(range: string): Sql | null {
  const [, min, max] = /^(\d{0,9})\.\.(\d{0,9})$/.exec(range) ?? [];
  if (!(min || max) || (max && Number(min) > Number(max))) return null;
  return sql`documents.words between ${Number(min)} and ${max ? Number(max) : 2 ** 31 - 1}`;
}

function isSince(time: string): Sql | null {
  const since = parseTime(time);
  return Number.isSafeInteger(since) ? sql`documents.stored_at >= ${since}` : null;
}

/** ISO 8601 (local time unless it has a zone), a time ago, or milliseconds since 1970. */
function parseTime(time: string): number {
  const [, count, unit] = /^(\d+)([smhdw])$/.exec(time) ?? [];
  if (unit) return Date.now() - Number(count) * MILLISECONDS[unit as keyof typeof MILLISECONDS];
  if (/^\d{12,}$/.test(time)) return Number(time);
  const [, day, clock = '00:00'] = /^(\d{4}-\d\d-\d\d)(?:[T ](.+))?$/.exec(time) ?? [];
  // `Date` would take 30 February for a day in March.
  const isDay = day && new Date(day).getUTCDate() === Number(day.slice(8));
  return isDay ? Date.parse(`${day}T${clock}`) : Number.NaN;
}

/** An address bar shows `/café/` where the stored URL has `/caf%C3%A9/`, so both are tried. */
function hasId(glob: string, { engine }: Database): Sql {
  const escaped = glob.replace(/[ "<>]|[^\p{ASCII}\p{Cs}]+/gu, encodeURIComponent);
  const lowerCase = escaped.replace(/%[\dA-F]{2}/g, (byte) => byte.toLowerCase());
  const spellings = [...new Set([glob, escaped, lowerCase])];
  const tests = spellings.map((spelling) => sql`documents.id ${engine.glob(spelling)}`);
  return sql`(${join(tests, ' or ')})`;
}
