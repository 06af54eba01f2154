import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { Deadlock } from './errors.js';
import type { Phrase } from './search/query.js';
import { inBatches, quoted, raw, Sql } from './sql.js';

export type Row = Record<string, unknown>;

const DEADLOCKS = { mostTries: 20, firstPause: 250, longestPause: 15_000 };

/** A handle on a whole database, or on one transaction. Values in its templates become parameters. */
export class Database {
  readonly engine: Engine;
  /** Answers the selectors that take an analysis, as `OpenOptions.resolve` does. */
  resolve?: (selector: string) => Promise<readonly string[]>;
  readonly #transaction: Connection | undefined;

  constructor(engine: Engine, transaction?: Connection) {
    this.engine = engine;
    this.#transaction = transaction;
  }

  get isTransaction(): boolean {
    return this.#transaction !== undefined;
  }

  async query<Result = Row>(text: TemplateStringsArray, ...values: unknown[]): Promise<Result[]> {
    return (await this.#run(new Sql(text, values))).rows as Result[];
  }

  /** Writes `atomically`, and gives how many rows the statement changed. */
  change(text: TemplateStringsArray, ...values: unknown[]): Promise<number> {
    return this.atomically(async (db) => (await db.#run(new Sql(text, values))).count);
  }

  /** The rows all have the same columns. `tail` is a clause such as `returning key`. */
  async insert<Result = Row>(table: string, rows: readonly object[], tail = ''): Promise<Result[]> {
    const results: unknown[] = [];
    const columns = Object.keys(rows[0] ?? {});
    // A copy takes these names from a file, which anyone may have made.
    const names = columns.map(quoted);
    const places = `(${columns.map(() => '?')})`;
    for (const batch of inBatches(rows, this.engine.rowsAnInsert)) {
      const sql = `insert into ${table} (${names}) values ${batch.map(() => places)} ${tail}`;
      const values: unknown[] = [];
      for (const row of batch) for (const column of columns) values.push((row as Row)[column]);
      results.push(...(await this.#run({ sql, values })).rows);
    }
    return results as Result[];
  }

  /** Reads a page at a time and holds no cursor, so the caller may write. `after` has no `limit`. */
  async *pages<Result>(size: number, after: (last?: Result) => Sql): AsyncGenerator<Result[]> {
    for (let last: Result | undefined; ; ) {
      const page: Result[] = await this.query`${after(last)} limit ${raw(`${size}`)}`;
      if (page.length > 0) yield page;
      if (page.length < size) return;
      last = page[size - 1];
      // SQLite answers without a turn of the event loop, which would keep Ctrl-C waiting.
      await nextTurn();
    }
  }

  /**
   * Runs `work` in the transaction that this already is, or else in a new one, which is run again
   * from the start if it loses a deadlock.
   */
  async atomically<Result>(work: (transaction: Database) => Promise<Result>): Promise<Result> {
    if (this.isTransaction) return work(this);
    const { mostTries, firstPause, longestPause } = DEADLOCKS;
    for (let tries = 1; ; tries++) {
      try {
        return await this.#begin(this.engine.begin.write, work);
      } catch (error) {
        if (!(error instanceof Deadlock) || tries === mostTries) throw error;
        // At once, it would lock again the very rows that the winner has yet to reach.
        await sleep(Math.min(firstPause * 2 ** (tries - 1), longestPause) * (1 + Math.random()));
      }
    }
  }

  /** Shows `work` the database at one moment, for as long as it takes, and holds up no writer. */
  snapshot<Result>(work: (snapshot: Database) => Promise<Result>): Promise<Result> {
    return this.#begin(this.engine.begin.snapshot, async (snapshot) => {
      await this.engine.limitPauses(snapshot, 0);
      return work(snapshot);
    });
  }

  #begin<Result>(begin: string, work: (db: Database) => Promise<Result>): Promise<Result> {
    return this.engine.lend(async (connection) => {
      const db = new Database(this.engine, connection);
      await db.query`${raw(begin)}`;
      try {
        const result = await work(db);
        await db.query`commit`;
        return result;
      } catch (error) {
        // A full disk or a lost connection has undone it already, and the first error says why.
        await db.query`rollback`.catch(() => {});
        throw error;
      }
    });
  }

  #run({ sql, values }: Pick<Sql, 'sql' | 'values'>): Outcome | Promise<Outcome> {
    const stored = values.map(storable);
    return this.#transaction?.run(sql, stored) ?? this.engine.lend((lent) => lent.run(sql, stored));
  }
}

/** SQLite cuts a string at NUL and PostgreSQL rejects it, so both get U+FFFD in its place. */
function storable(value: unknown): unknown {
  if (typeof value !== 'string') return value ?? null;
  return value.includes('\0') ? value.replaceAll('\0', '\uFFFD') : value;
}

export interface Connection {
  /** `sql` has a `?` for each value. Failures that a user can mend are `StoreError`s. */
  run(sql: string, values: unknown[]): Outcome | Promise<Outcome>;
}

export interface Outcome {
  readonly rows: unknown[];
  /** How many rows were changed. */
  readonly count: number;
}

/** All that differs between SQLite and PostgreSQL. Every other line of SQL runs on both. */
export interface Engine {
  /** Where the database is, without any password: safe to print. */
  readonly location: string;
  /** Gives `work` a connection to itself. */
  lend<Result>(work: (connection: Connection) => Result | Promise<Result>): Promise<Result>;
  close(): Promise<void>;
  /** The statements that begin a transaction of each kind. */
  readonly begin: { readonly write: string; readonly snapshot: string };
  readonly types: {
    /** A whole-number primary key that the database assigns and never uses twice. */
    readonly generatedKey: Sql;
    /** Text that sorts by its bytes, whatever the server's locale. */
    readonly identifier: Sql;
    readonly bytes: Sql;
  };
  /** Finds exact words and phrases. Entries have the ids of `pieces`, and go with their rows there. */
  readonly searchIndex: {
    /** Makes an empty index in place of any that there is. */
    create(db: Database): Promise<void>;
    /** Both texts are index terms, separated by spaces. */
    add(db: Database, id: number, title: string, body: string): Promise<unknown>;
    /** A subquery that gives each `id`. */
    withPhrase(phrase: Phrase): Sql;
  };
  /** How many rows an insert should have, for it to cost the least. */
  readonly rowsAnInsert: number;
  /** Follows a text, to make a condition. Case-sensitive. Only `*` is special. */
  glob(pattern: string): Sql;
  /** Indexes a text column of any length as unique. Inserts say `on conflict do nothing`, bare. */
  unique(table: string, column: string): Sql;
  /** A clause such as `for update`, or nothing where a transaction locks the whole database. */
  rowLock(clause: string): Sql;
  /** Whether the database holds a corpus, has room for one, or belongs to something else. */
  inspect(db: Database): Promise<'corpus' | 'empty' | 'foreign'>;
  /** Keeps other processes from migrating until the transaction ends. */
  lockSchema(transaction: Database): Promise<void>;
  /** Applies the settings that write to the database, once it is known to be ours. */
  configure(db: Database): Promise<void>;
  /** Rewrites the files that hold crawls' records, so that no old version lingers in them. */
  eraseDeleted(db: Database): Promise<unknown>;
  /** Tells this corpus from any other, on this server or another. */
  identity(db: Database): Promise<string>;
  /** In milliseconds since 1970. Machines disagree, so all who share a server use its clock. */
  now(db: Database): Promise<number>;
  /** Has a server end this transaction after so long with no statement; 0 means never. */
  limitPauses(transaction: Database, milliseconds: number): Promise<unknown>;
  /** Every row of a table, a page at a time. */
  rowsOf(transaction: Database, table: string, pageSize: number): AsyncGenerator<Row[]>;
  /** Moves the counter of a generated key past the values that were inserted with their rows. */
  advanceKey(db: Database, table: string, column: string): Promise<unknown>;
}
