import { type RawBuilder, sql } from 'kysely';
import { inBatches } from '../batches.js';
import type { Database, IndexEntry, SearchIndex } from '../engine.js';
import { splitTerms } from '../search/exact-terms.js';
import type { Phrase } from '../search/query.js';

// A tsvector holds at most 1 MB, in terms of at most 2 KB, and few positions. So a piece has
// as many vectors as it needs, with no positions, and phrases are checked against
// the terms in full. That way a query matches exactly the documents that it matches on SQLite.
const TERMS_IN_A_VECTOR = 3000;
const MAX_TERM_LENGTH = 64;

export const tsvectorIndex: SearchIndex = {
  async create(db: Database): Promise<void> {
    await sql`drop table if exists search_texts, search_vectors`.execute(db);
    const id = sql`id bigint not null references pieces on delete cascade`;
    await sql`create table search_texts (${id} primary key, terms text not null)`.execute(db);
    await sql`create table search_vectors (${id}, vector tsvector not null)`.execute(db);
    await sql`create index on search_vectors (id)`.execute(db);
    await sql`create index on search_vectors using gin (vector)`.execute(db);
  },

  async add({ db }, id: number, entry: IndexEntry): Promise<void> {
    const title = splitTerms(entry.title);
    const body = splitTerms(entry.body);
    // The bar keeps a phrase from running out of the title into the body.
    const terms = ` ${title.join(' ')} | ${body.join(' ')} `;
    await sql`
      with text as (insert into search_texts values (${id}, ${terms}))
      insert into search_vectors
      select ${id}, unnest(${vectorsOf(title, body)}::text[])::tsvector`.execute(db);
  },

  withPhrase,
};

function withPhrase(phrase: Phrase): RawBuilder<{ id: number }> {
  const { terms, prefix } = phrase;
  const lookups = lexemesOf(phrase).map(
    (lexeme) => sql`select id from search_vectors where vector @@ ${lexeme}::tsquery`,
  );
  const candidates = sql<{ id: number }>`(${sql.join(lookups, sql` intersect `)})`;
  if (terms.length === 1 && terms[0].length < MAX_TERM_LENGTH / 2) return candidates;
  const needle = ` ${terms.join(' ')}${prefix ? '' : ' '}`;
  return sql`(select id from search_texts where id in ${candidates} and strpos(terms, ${needle}) > 0)`;
}

function lexemesOf({ terms, prefix }: Phrase): string[] {
  return terms.map((term, i) => lexeme(term) + (prefix && i === terms.length - 1 ? ':*' : ''));
}

// Terms hold only letters, marks, digits and `_`, so nothing in them needs escaping.
function lexeme(term: string): string {
  return `'${term.slice(0, MAX_TERM_LENGTH).replace(/[\ud800-\udbff]$/, '')}'`;
}

function vectorsOf(title: string[], body: string[]): string[] {
  const entries = Array.from(new Set([...title, ...body]), lexeme);
  return Array.from(inBatches(entries, TERMS_IN_A_VECTOR), (batch) => batch.join(' '));
}
