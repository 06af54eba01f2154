import { type RawBuilder, sql } from 'kysely';
import type { Database, IndexEntry, SearchIndex } from '../engine.js';
import type { Phrase, Query } from '../search/query.js';

const TITLE_WEIGHT = 8;

/** FTS5 without a copy of the text. Terms arrive ready-made; the tokeniser only splits them. */
export const fts5Index: SearchIndex = {
  async create(db: Database): Promise<void> {
    await sql`
      create virtual table search_index using fts5(
        title, body, content = '', contentless_delete = 1, tokenize = "ascii tokenchars '_'"
      )`.execute(db);
    // Merging segments 8 at a time, not 4, rewrites each term a third less often.
    await sql`insert into search_index (search_index, rank) values ('automerge', 8)`.execute(db);
    await sql`
      create trigger unindex_contents after delete on contents begin
        delete from search_index where rowid = old.key;
      end`.execute(db);
  },

  async add(db: Database, key: number, { title, body }: IndexEntry): Promise<void> {
    await sql`
      insert into search_index (rowid, title, body)
      values (cast(${key} as integer), ${title}, ${body})`.execute(db);
  },

  matching(query: Query): RawBuilder<number> {
    return sql`(select rowid from search_index where search_index match ${toFts5(query)})`;
  },

  scoring(query: Query): RawBuilder<{ key: number; score: number }> {
    return sql`(
      select rowid as key, -bm25(search_index, ${sql.lit(TITLE_WEIGHT)}, 1) as score
      from search_index where search_index match ${toFts5(query)}
    )`;
  },
};

function toFts5({ required, excluded }: Query): string {
  return [`(${required.map(quote).join(' AND ')})`, ...excluded.map(quote)].join(' NOT ');
}

// Terms hold only letters, marks, digits and `_`, so nothing in them needs escaping.
function quote({ terms, prefix }: Phrase): string {
  return `"${terms.join(' ')}"${prefix ? '*' : ''}`;
}
