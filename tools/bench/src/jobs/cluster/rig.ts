import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { type PostgresServer, startPostgres } from '@weblode/test-support/postgres';
import { serveWeb, type Web, type WebOptions } from '@weblode/test-support/web';
import { WEBLODE } from '../../process.js';
import { generatedPage } from '../crawl/generated-site.js';

/** A PostgreSQL server, a generated web, and the built command's processes working on them. */
export class Rig implements AsyncDisposable {
  readonly postgres: PostgresServer;
  readonly web: Web;
  readonly #database: string;
  readonly #children: ChildProcess[] = [];

  private constructor(postgres: PostgresServer, database: string, web: Web) {
    this.postgres = postgres;
    this.#database = database;
    this.web = web;
  }

  static async start(options: WebOptions): Promise<Rig> {
    const postgres = await startPostgres();
    const web = await serveWeb({ page: generatedPage, ...options });
    return new Rig(postgres, await postgres.createDatabase(), web);
  }

  /** Resolves once they have all joined. */
  startWorkers(count: number, ...flags: string[]): Promise<ChildProcess[]> {
    const startOne = async (): Promise<ChildProcess> => {
      const worker = this.#spawn(['worker', ...flags]);
      const [line] = await once(worker.stderr, 'data');
      if (!String(line).includes('has joined')) throw new Error(`A worker failed: ${line}`);
      worker.stderr.resume();
      return worker;
    };
    return Promise.all(Array.from({ length: count }, startOne));
  }

  /** Crawls the whole web, leaving all the fetching to the workers. */
  async crawl(...flags: string[]): Promise<void> {
    const starter = this.#spawn([
      'crawl',
      ...this.web.seeds,
      '--distributed',
      '--watch-only',
      ...flags,
    ]);
    const [[code], log] = await Promise.all([once(starter, 'close'), text(starter.stderr)]);
    if (code !== 0) throw new Error(`The crawl exited with ${code}:\n${log}`);
  }

  /** The number that a query gives. */
  async figure(query: string): Promise<number> {
    return Number(await this.postgres.query(this.#database, query));
  }

  /** The ids of the documents that have a body, an index entry and a sketch. */
  async storedIds(): Promise<string[]> {
    const ids = await this.postgres.query(
      this.#database,
      `select id from weblode.documents join weblode.contents using (key)
       join weblode.search_texts using (key) join weblode.sketches using (key)`,
    );
    return ids.split('\n');
  }

  async [Symbol.asyncDispose](): Promise<void> {
    for (const child of this.#children) child.kill('SIGKILL');
    await Promise.all([this.web.close(), this.postgres.destroy()]);
  }

  #spawn(args: string[]): ChildProcess & { stderr: NodeJS.ReadableStream } {
    const command = [WEBLODE, ...args, '--db', this.#database];
    const env = { ...process.env, WEBLODE_QUEUE: '' };
    const child = spawn(process.execPath, command, { env, stdio: ['ignore', 'ignore', 'pipe'] });
    this.#children.push(child);
    return child;
  }
}
