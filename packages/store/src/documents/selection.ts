import { type Expression, type SqlBool, sql } from 'kysely';
import type { Engine } from '../engine.js';
import { StoreError } from '../errors.js';
import { parsePhrase } from '../search/query.js';

/** Picks the documents that meet every condition given; all of them if none is. */
export interface Selection {
  /** Selectors: `label:NAME`, `category:NAME`, `url:GLOB`, `lang:CODE`, `mime:GLOB`, `word:WORD`. */
  where?: readonly string[];
  /** Only documents with a label, or only those without. */
  labelled?: boolean;
}

type Test = (engine: Engine, value: string) => Expression<SqlBool>;

const TESTS = new Map<string, Test>([
  ['label', (_, name) => sql`documents.label = ${name}`],
  ['category', (_, name) => sql`documents.category = ${name}`],
  ['url', hasId],
  ['lang', (_, code) => sql`documents.language = ${code.toLowerCase()}`],
  ['mime', (engine, glob) => engine.glob('documents.mime', glob.toLowerCase())],
  ['word', hasWord],
]);

/** A condition on the `documents` table. */
export function selected(engine: Engine, selection: Selection): Expression<SqlBool> {
  const conditions = (selection.where ?? []).map((selector) => conditionOf(engine, selector));
  if (selection.labelled !== undefined) {
    conditions.push(sql`documents.label is ${selection.labelled ? sql`not null` : sql`null`}`);
  }
  return conditions.length === 0 ? sql`true` : sql`(${sql.join(conditions, sql` and `)})`;
}

function conditionOf(engine: Engine, selector: string): Expression<SqlBool> {
  const [, kind = '', value = ''] = /^(\w+):(.+)$/s.exec(selector) ?? [];
  const test = TESTS.get(kind);
  if (test) return test(engine, value);
  throw new StoreError(
    'invalid-selector',
    `"${selector}" is not a selector. Use label:NAME, category:NAME, url:GLOB, lang:CODE, mime:GLOB or word:WORD.`,
  );
}

function hasWord(engine: Engine, word: string): Expression<SqlBool> {
  const phrase = parsePhrase(word);
  if (!phrase) throw new StoreError('invalid-selector', `"word:${word}" names no word.`);
  return sql`documents.key in ${engine.searchIndex.matching({ required: [phrase], excluded: [] })}`;
}

/** An address bar shows `/café/` where the stored URL has `/caf%C3%A9/`, so both are tried. */
function hasId(engine: Engine, glob: string): Expression<SqlBool> {
  const escaped = glob.replace(/[ "<>]|[^\p{ASCII}\p{Cs}]+/gu, encodeURIComponent);
  const lowerCase = escaped.replace(/%[\dA-F]{2}/g, (byte) => byte.toLowerCase());
  const spellings = [...new Set([glob, escaped, lowerCase])];
  const tests = spellings.map((spelling) => engine.glob('documents.id', spelling));
  return sql`(${sql.join(tests, sql` or `)})`;
}
