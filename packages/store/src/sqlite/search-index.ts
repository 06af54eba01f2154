import { sql } from 'kysely';
import type { Database, IndexEntry, SearchIndex } from '../engine.js';
import type { Phrase } from '../search/query.js';

/** FTS5 without a copy of the text. Terms arrive ready-made; the tokeniser only splits them. */
export const fts5Index: SearchIndex = {
  async create(db: Database): Promise<void> {
    await sql`drop trigger if exists unindex_contents`.execute(db);
    await sql`drop table if exists search_index`.execute(db);
    await sql`
      create virtual table search_index using fts5(
        title, body, content = '', contentless_delete = 1, tokenize = "ascii tokenchars '_'"
      )`.execute(db);
    // Merging segments 8 at a time, not 4, rewrites each term a third less often.
    await sql`insert into search_index (search_index, rank) values ('automerge', 8)`.execute(db);
    await sql`
      create trigger unindex_contents after delete on pieces begin
        delete from search_index where rowid = old.id;
      end`.execute(db);
  },

  async add({ engine, db }, id: number, { title, body }: IndexEntry): Promise<void> {
    const insert =
      'insert into search_index (rowid, title, body) values (cast(? as integer), ?, ?)';
    await engine.run(db, insert, [id, title, body]);
  },

  withPhrase: (phrase) =>
    sql`(select rowid as id from search_index where search_index match ${quote(phrase)})`,
};

// Terms hold only letters, marks, digits and `_`, so nothing in them needs escaping.
function quote({ terms, prefix }: Phrase): string {
  return `"${terms.join(' ')}"${prefix ? '*' : ''}`;
}
