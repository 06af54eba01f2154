import type { Expression, Kysely, RawBuilder, SqlBool } from 'kysely';
import type { Phrase } from './search/query.js';
import type { Tables } from './tables.js';

export type Database = Kysely<Tables>;
export type Row = Record<string, unknown>;

/** All that differs between SQLite and PostgreSQL. Every other line of SQL runs on both. */
export interface Engine {
  /** Where the database is, without any password: safe to print. */
  readonly location: string;
  readonly db: Database;
  readonly types: ColumnTypes;
  readonly searchIndex: SearchIndex;
  /** Runs SQL with a `?` for each value. It serves where the query builder would cost too much. */
  run<Result = Row>(db: Database, text: string, values: readonly unknown[]): Promise<Result[]>;
  /** How many rows an insert should have, for it to cost the least. */
  readonly rowsAnInsert: number;
  /** Case-sensitive. Only `*` is special. */
  glob(column: string, pattern: string): Expression<SqlBool>;
  /** Indexes a text column of any length as unique. Inserts say `on conflict do nothing`, bare. */
  makeUnique(db: Database, table: string, column: string): Promise<void>;
  /** Whether the database holds a corpus, has room for one, or belongs to something else. */
  inspect(db: Database): Promise<'corpus' | 'empty' | 'foreign'>;
  /** Keeps other processes from migrating until the transaction ends. */
  lockSchema(transaction: Database): Promise<void>;
  /** Applies the settings that write to the database, once it is known to be ours. */
  configure(): Promise<void>;
  /** Rewrites the files that hold crawls' records, so that no old version lingers in them. */
  eraseDeleted(): Promise<void>;
  /** Tells this corpus from any other, on this server or another. */
  identity(): Promise<string>;
  /** A clause such as `for update`, or nothing where a transaction locks the whole database. */
  rowLock(clause: string): string;
  /** In milliseconds since 1970. Machines disagree, so all who share a server use its clock. */
  now(db: Database): Promise<number>;
  /** Has a server end this transaction after so long with no statement; 0 means never. */
  limitPauses(transaction: Database, milliseconds: number): Promise<void>;
  /** Begins a transaction that sees the database at one moment, and holds up no writer. */
  readonly beginSnapshot: RawBuilder<unknown>;
  /** Every row of a table, a page at a time. Call it in a transaction. */
  rowsOf(transaction: Database, table: string, pageSize: number): AsyncGenerator<Row[]>;
  /** Moves the counter of a generated key past the values that were inserted with their rows. */
  advanceKey(db: Database, table: string, column: string): Promise<void>;
}

export interface ColumnTypes {
  /** A whole-number primary key that the database assigns and never uses twice. */
  readonly generatedKey: RawBuilder<unknown>;
  /** Text that sorts by its bytes, whatever the server's locale. */
  readonly identifier: RawBuilder<unknown>;
  readonly bytes: RawBuilder<unknown>;
}

/** The index terms of a piece of text, separated by spaces. */
export interface IndexEntry {
  readonly title: string;
  readonly body: string;
}

/** Finds exact words and phrases. Entries have the ids of `pieces`, and go when their row there is deleted. */
export interface SearchIndex {
  /** Makes an empty index in place of any that there is. */
  create(db: Database): Promise<void>;
  add(session: { engine: Engine; db: Database }, id: number, entry: IndexEntry): Promise<void>;
  withPhrase(phrase: Phrase): RawBuilder<{ id: number }>;
}
