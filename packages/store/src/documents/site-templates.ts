import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Template } from '@weblode/main-content';
import { sql } from 'kysely';
import type { Fit, TemplateJob } from '../pack/templates.js';
import { atomically, type Session } from '../session.js';
import { forgetMainSketches } from '../sketches/recipes.js';
import { run } from '../statements.js';
import { groupsThatFit, readPieces } from './read.js';

const PAGES_LEARNED_FROM = 30;
const LONGEST_PAGE_LEARNED_FROM = 100_000;
/** A template is learned again when this share of a site's pages is new. */
const NEW_SHARE = 0.1;

const PAGES_A_JOB = 100;
const COLUMNS = ['text', 'markup', 'derived'];

/** Has the CPU work done elsewhere, such as in other processes. */
export interface TemplateWorkers {
  /** How many jobs to have under way at once. */
  readonly size: number;
  /** Gives what `doTemplateJob` of `@weblode/store/pack` gives. */
  run(job: TemplateJob): Promise<unknown>;
}

const IN_THIS_PROCESS: TemplateWorkers = {
  size: 1,
  run: async (job) => (await import('../pack/templates.js')).doTemplateJob(job),
};

interface Unfitted {
  key: number;
  characters: number;
  digest: string;
  trimmed: number;
}

/**
 * Learns the template of each site that has new pages, and adds it to its pages' boilerplate.
 * Each page records that this is done, so after a stop the next call carries on.
 */
export async function fitTemplates(
  session: Session,
  signal?: AbortSignal,
  workers = IN_THIS_PROCESS,
): Promise<void> {
  const { rows } = await sql<{ site: string; pages: number; fitted: number }>`
    select site, count(*) as pages, cast(sum(fitted) as integer) as fitted from documents
    where site is not null group by site having min(fitted) = 0`.execute(session.db);
  if (rows.length === 0) return;
  const { FEWEST_PAGES } = await import('@weblode/main-content');
  const templates = new Map<string, Template>();
  async function* sites(): AsyncGenerator<(typeof rows)[number]> {
    yield* rows.filter(({ pages }) => pages >= FEWEST_PAGES);
  }
  await shareOut(sites(), workers.size, signal, async ({ site, pages, fitted }) => {
    const known = await readTemplate(session, site);
    const isDue = known === null || pages - fitted >= NEW_SHARE * pages;
    templates.set(site, isDue ? await learn(session, site, known, workers) : known);
  });
  await shareOut(unfitted(session, templates), workers.size, signal, ([batch, template]) =>
    fit(session, batch, template, workers),
  );
}

/** Works on so many items at once. After a failure it lets those finish that are under way. */
async function shareOut<Item>(
  items: AsyncGenerator<Item>,
  width: number,
  signal: AbortSignal | undefined,
  work: (item: Item) => Promise<void>,
): Promise<void> {
  async function take(): Promise<void> {
    for await (const item of items) {
      signal?.throwIfAborted();
      await work(item);
      await nextTurn();
    }
  }
  for (const ending of await Promise.allSettled(Array.from({ length: width }, take))) {
    if (ending.status === 'rejected') throw ending.reason;
  }
}

/** The template that has been applied to a document, if any of it was found there. */
export async function templateOf(session: Session, id: string): Promise<Template> {
  const query = session.db.selectFrom('documents').select('site').where('id', '=', id);
  const { site } = (await query.where('trimmed', '=', 1).executeTakeFirst()) ?? {};
  return (site && (await readTemplate(session, site))) || [];
}

async function readTemplate({ db }: Session, site: string): Promise<Template | null> {
  const query = db.selectFrom('site_templates').select('template').where('site', '=', site);
  const row = await query.executeTakeFirst();
  return row ? JSON.parse(row.template) : null;
}

async function learn(
  session: Session,
  site: string,
  known: Template | null,
  workers: TemplateWorkers,
): Promise<Template> {
  // Digests give a fair sample, which does not depend on the order of storing.
  const sample = await session.db
    .selectFrom('documents')
    .select('key')
    .where('site', '=', site)
    .where('condition', '<>', 'gone')
    .where('characters', '<', LONGEST_PAGE_LEARNED_FROM)
    .orderBy('text_digest')
    .limit(PAGES_LEARNED_FROM)
    .execute();
  const keys = sample.map(({ key }) => key);
  const stored = keys.length > 0 ? await readPieces(session, keys, COLUMNS) : undefined;
  const pages = keys.map((key) => ({ pieces: stored?.get(key) ?? [] }));
  const job = { pages: pages.filter(({ pieces }) => pieces.length > 0) };
  const learned = (await workers.run(job)) as Template;
  const template = JSON.stringify(learned);
  if (template === JSON.stringify(known)) return learned;
  await atomically(session.db, async (db) => {
    await db
      .insertInto('site_templates')
      .values({ site, template })
      .onConflict((conflict) => conflict.column('site').doUpdateSet({ template }))
      .execute();
    if (known)
      await db.updateTable('documents').set({ fitted: 0 }).where('site', '=', site).execute();
  });
  return learned;
}

async function* unfitted(
  session: Session,
  templates: Map<string, Template>,
): AsyncGenerator<[Unfitted[], Template]> {
  const isWaiting = 'site = ? and fitted = 0';
  for (const [site, template] of templates) {
    if (template.length === 0) {
      await run(
        session,
        `update documents set fitted = 1 where ${isWaiting} and trimmed = 0`,
        site,
      );
    }
    for (let after = 0; ; ) {
      const page = await run<Unfitted>(
        session,
        `select key, characters, digest, trimmed from documents
         where ${isWaiting} and key > ? order by key limit ${PAGES_A_JOB}`,
        ...[site, after],
      );
      if (page.length === 0) break;
      for (const batch of groupsThatFit(page)) yield [batch, template];
      after = page[page.length - 1].key;
    }
  }
}

async function fit(
  session: Session,
  batch: Unfitted[],
  template: Template,
  workers: TemplateWorkers,
): Promise<void> {
  const keys = batch.map(({ key }) => key);
  const stored = await readPieces(session, keys, COLUMNS);
  const present = batch.filter(({ key }) => stored.has(key));
  const pages = present.map(({ key, trimmed }) => {
    return { pieces: stored.get(key) ?? [], isTrimmed: trimmed === 1 };
  });
  const fits = (await workers.run({ pages, template })) as Fit[];
  await atomically(session.db, async (db) => {
    const transaction = { ...session, db };
    for (const [place, { key, digest }] of present.entries()) {
      const { derived } = fits[place] ?? {};
      // This locks the row. A page that was replaced meanwhile is left to whoever replaced it.
      const [isSame] = await run(
        transaction,
        'update documents set fitted = 1, trimmed = ? where key = ? and digest = ? returning key',
        ...[Number(fits[place] !== null && template.length > 0), key, digest],
      );
      if (!isSame || !derived) continue;
      await forgetMainSketches(transaction, key);
      await run(
        transaction,
        'update pieces set derived = ? where id = (select max(id) from pieces where key = ?)',
        ...[derived, key],
      );
    }
  });
}
