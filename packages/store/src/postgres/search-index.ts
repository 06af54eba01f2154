import type { Engine } from '../database.js';
import { splitTerms } from '../search/exact-terms.js';
import { inBatches, join, sql } from '../sql.js';

// A tsvector holds at most 1 MB, in terms of at most 2 KB, and few positions. So a piece has
// as many vectors as it needs, with no positions, and phrases are checked against
// the terms in full. That way a query matches exactly the documents that it matches on SQLite.
const TERMS_IN_A_VECTOR = 3000;
const MAX_TERM_LENGTH = 64;

export const tsvectorIndex: Engine['searchIndex'] = {
  async create(db) {
    await db.query`drop table if exists search_texts, search_vectors`;
    const id = sql`id bigint not null references pieces on delete cascade`;
    await db.query`create table search_texts (${id} primary key, terms text not null)`;
    await db.query`create table search_vectors (${id}, vector tsvector not null)`;
    await db.query`create index on search_vectors (id)`;
    await db.query`create index on search_vectors using gin (vector)`;
  },

  add(db, id, ...texts) {
    const [title, body] = texts.map(splitTerms);
    // The bar keeps a phrase from running out of the title into the body.
    const terms = ` ${title.join(' ')} | ${body.join(' ')} `;
    const lexemes = Array.from(new Set([...title, ...body]), lexeme);
    const vectors = Array.from(inBatches(lexemes, TERMS_IN_A_VECTOR), (batch) => batch.join(' '));
    return db.query`
      with text as (insert into search_texts values (${id}, ${terms}))
      insert into search_vectors select ${id}, unnest(${vectors}::text[])::tsvector`;
  },

  withPhrase({ terms, prefix }) {
    const lookups = terms.map((term, i) => {
      const query = lexeme(term) + (prefix && i === terms.length - 1 ? ':*' : '');
      return sql`select id from search_vectors where vector @@ ${query}::tsquery`;
    });
    const candidates = sql`(${join(lookups, ' intersect ')})`;
    if (terms.length === 1 && terms[0].length < MAX_TERM_LENGTH / 2) return candidates;
    const needle = ` ${terms.join(' ')}${prefix ? '' : ' '}`;
    return sql`(select id from search_texts where id in ${candidates} and strpos(terms, ${needle}) > 0)`;
  },
};

// Terms hold only letters, marks, digits and `_`, so nothing in them needs escaping.
function lexeme(term: string): string {
  return `'${term.slice(0, MAX_TERM_LENGTH).replace(/[\ud800-\udbff]$/, '')}'`;
}
