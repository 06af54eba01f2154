import { type RawBuilder, sql } from 'kysely';
import { inBatches } from '../batches.js';
import type { Database, IdRange, IndexEntry, SearchIndex } from '../engine.js';
import type { Phrase } from '../search/query.js';
import { splitTerms } from '../search/terms.js';

// A tsvector holds at most 1 MB, in terms of at most 2 KB, and few positions. So a piece has
// as many vectors as it needs, positions only count occurrences, and phrases are checked against
// the terms in full. That way a query matches exactly the documents that it matches on SQLite.
const TERMS_IN_A_VECTOR = 3000;
const MAX_TERM_LENGTH = 64;
const MAX_COUNTED = 16;
const DIVIDE_BY_LOG_LENGTH = 1;

export const tsvectorIndex: SearchIndex = {
  async create(db: Database): Promise<void> {
    await sql`drop table if exists search_texts, search_vectors`.execute(db);
    const id = sql`id bigint not null references pieces on delete cascade`;
    await sql`create table search_texts (${id} primary key, terms text not null)`.execute(db);
    await sql`create table search_vectors (${id}, vector tsvector not null)`.execute(db);
    await sql`create index on search_vectors (id)`.execute(db);
    await sql`create index on search_vectors using gin (vector)`.execute(db);
  },

  async add(db: Database, id: number, entry: IndexEntry): Promise<void> {
    const title = splitTerms(entry.title);
    const body = splitTerms(entry.body);
    // The bar keeps a phrase from running out of the title into the body.
    const terms = ` ${title.join(' ')} | ${body.join(' ')} `;
    await sql`
      with text as (insert into search_texts values (${id}, ${terms}))
      insert into search_vectors
      select ${id}, unnest(${vectorsOf(title, body)}::text[])::tsvector`.execute(db);
  },

  withAll,

  withAny: (phrases) =>
    sql`(${sql.join(
      phrases.map((phrase) => idsWithPhrase(phrase)),
      sql` union all `,
    )})`,

  scoring(phrases, range): RawBuilder<{ id: number; score: number }> {
    const anyTerm = phrases.flatMap(lexemesOf).join(' | ');
    // `ts_rank` gives the mean of the terms' scores.
    const rank = sql`ts_rank(vector, ${anyTerm}::tsquery, ${sql.lit(DIVIDE_BY_LOG_LENGTH)})`;
    return sql`(
      select id, sum(${rank}) * ${sql.lit(phrases.length)} as score
      from search_vectors where id in ${withAll(phrases, range)} group by id
    )`;
  },
};

function withAll(phrases: readonly Phrase[], range: IdRange): RawBuilder<{ id: number }> {
  const each = phrases.map((phrase) => idsWithPhrase(phrase, range));
  return sql`(${sql.join(each, sql` intersect `)})`;
}

function idsWithPhrase(phrase: Phrase, range?: IdRange): RawBuilder<number> {
  const { terms, prefix } = phrase;
  const inRange = range ? sql`and id between ${range.from} and ${range.to}` : sql``;
  const lookups = lexemesOf(phrase).map(
    (lexeme) => sql`select id from search_vectors where vector @@ ${lexeme}::tsquery ${inRange}`,
  );
  const candidates = sql<number>`(${sql.join(lookups, sql` intersect `)})`;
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
  const inTitle = new Set(title);
  const counts = new Map<string, number>();
  for (const term of [...title, ...body]) counts.set(term, (counts.get(term) ?? 0) + 1);
  const entries = Array.from(counts, ([term, count]) => {
    const positions = Array.from({ length: Math.min(count, MAX_COUNTED) }, (_, i) => i + 1);
    return `${lexeme(term)}:${positions.join(',').replace(/^1/, inTitle.has(term) ? '1A' : '1')}`;
  });
  return Array.from(inBatches(entries, TERMS_IN_A_VECTOR), (batch) => batch.join(' '));
}
