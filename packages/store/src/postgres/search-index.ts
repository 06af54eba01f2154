import { type RawBuilder, sql } from 'kysely';
import { inBatches } from '../batches.js';
import type { Database, IndexEntry, SearchIndex } from '../engine.js';
import type { Phrase, Query } from '../search/query.js';
import { splitTerms } from '../search/terms.js';

// A tsvector holds at most 1 MB, in terms of at most 2 KB, and few positions. So a document has
// as many vectors as it needs, positions only count occurrences, and phrases are checked against
// the terms in full. That way a query matches exactly the documents that it matches on SQLite.
const TERMS_IN_A_VECTOR = 3000;
const MAX_TERM_LENGTH = 64;
const MAX_COUNTED = 16;
const DIVIDE_BY_LOG_LENGTH = 1;

export const tsvectorIndex: SearchIndex = {
  async create(db: Database): Promise<void> {
    const key = sql`key integer not null references contents on delete cascade`;
    await sql`create table search_texts (${key} primary key, terms text not null)`.execute(db);
    await sql`create table search_vectors (${key}, vector tsvector not null)`.execute(db);
    await sql`create index on search_vectors (key)`.execute(db);
    await sql`create index on search_vectors using gin (vector)`.execute(db);
  },

  async add(db: Database, key: number, entry: IndexEntry): Promise<void> {
    const title = splitTerms(entry.title);
    const body = splitTerms(entry.body);
    // The bar keeps a phrase from running out of the title into the body.
    const terms = ` ${title.join(' ')} | ${body.join(' ')} `;
    await sql`
      with text as (insert into search_texts values (${key}, ${terms}))
      insert into search_vectors
      select ${key}, unnest(${vectorsOf(title, body)}::text[])::tsvector`.execute(db);
  },

  matching,

  scoring(query: Query): RawBuilder<{ key: number; score: number }> {
    const anyTerm = query.required.flatMap(lexemesOf).join(' | ');
    return sql`(
      select key, sum(ts_rank(vector, ${anyTerm}::tsquery, ${sql.lit(DIVIDE_BY_LOG_LENGTH)})) as score
      from search_vectors where key in ${matching(query)} group by key
    )`;
  },
};

function matching({ required, excluded }: Query): RawBuilder<number> {
  const withAll = sql`(${sql.join(required.map(keysWithPhrase), sql` intersect `)})`;
  return sql`(${sql.join([withAll, ...excluded.map(keysWithPhrase)], sql` except `)})`;
}

function keysWithPhrase(phrase: Phrase): RawBuilder<number> {
  const { terms, prefix } = phrase;
  const lookups = lexemesOf(phrase).map(
    (lexeme) => sql`select key from search_vectors where vector @@ ${lexeme}::tsquery`,
  );
  const candidates = sql<number>`(${sql.join(lookups, sql` intersect `)})`;
  if (terms.length === 1 && terms[0].length < MAX_TERM_LENGTH / 2) return candidates;
  const needle = ` ${terms.join(' ')}${prefix ? '' : ' '}`;
  return sql`(select key from search_texts where key in ${candidates} and strpos(terms, ${needle}) > 0)`;
}

function lexemesOf({ terms, prefix }: Phrase): string[] {
  return terms.map((term, i) => lexeme(term) + (prefix && i === terms.length - 1 ? ':*' : ''));
}

// Terms hold only letters, marks, digits and `_`, so nothing in them needs escaping.
function lexeme(term: string): string {
  return `'${term.slice(0, MAX_TERM_LENGTH).replace(/[\ud800-\udbff]$/, '')}'`;
}

function vectorsOf(title: string[], body: string[]): string[] {
  const inTitle = new Set(title);
  const counts = new Map<string, number>();
  for (const term of [...title, ...body]) counts.set(term, (counts.get(term) ?? 0) + 1);
  const entries = Array.from(counts, ([term, count]) => {
    const positions = Array.from({ length: Math.min(count, MAX_COUNTED) }, (_, i) => i + 1);
    return `${lexeme(term)}:${positions.join(',').replace(/^1/, inTitle.has(term) ? '1A' : '1')}`;
  });
  return Array.from(inBatches(entries, TERMS_IN_A_VECTOR), (batch) => batch.join(' '));
}
