import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Template } from '@weblode/main-content';
import pMap from 'p-map';
import type { Database } from '../database.js';
import type { Fit, TemplateJob } from '../pack/templates.js';
import { type Sql, sql } from '../sql.js';
import { groupsThatFit, readPieces } from './read.js';
import { forgetMainSketches } from './write.js';

const PAGES_LEARNED_FROM = 30;
const LONGEST_PAGE_LEARNED_FROM = 100_000;
/** A template is learned again when this share of a site's pages is new. */
const NEW_SHARE = 0.1;

const PAGES_A_JOB = 100;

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
  db: Database,
  signal?: AbortSignal,
  workers = IN_THIS_PROCESS,
): Promise<void> {
  const rows = await db.query<{ site: string; pages: number; fitted: number }>`
    select site, count(*) as pages, cast(sum(fitted) as integer) as fitted from documents
    where site is not null group by site having min(fitted) = 0`;
  if (rows.length === 0) return;
  const { FEWEST_PAGES } = await import('@weblode/main-content');
  const templates = new Map<string, Template>();
  const sharing = { concurrency: workers.size };
  const sites = rows.filter(({ pages }) => pages >= FEWEST_PAGES);
  async function learnIfDue({ site, pages, fitted }: (typeof rows)[number]): Promise<void> {
    await nextTurn();
    signal?.throwIfAborted();
    const known = await readTemplate(db, site);
    const isDue = known === null || pages - fitted >= NEW_SHARE * pages;
    templates.set(site, isDue ? await learn(db, site, known, workers) : known);
  }
  async function fitBatch([batch, template]: [Unfitted[], Template]): Promise<void> {
    await nextTurn();
    signal?.throwIfAborted();
    await fit(db, batch, template, workers);
  }
  await pMap(sites, learnIfDue, sharing);
  await pMap(unfitted(db, templates), fitBatch, sharing);
}

/** The template that has been applied to a document, if any of it was found there. */
export async function templateOf(db: Database, id: string): Promise<Template> {
  const [{ site } = {}] = await db.query<{ site?: string }>`
    select site from documents where id = ${id} and trimmed = 1`;
  return (site && (await readTemplate(db, site))) || [];
}

async function readTemplate(db: Database, site: string): Promise<Template | null> {
  const [row] = await db.query`select template from site_templates where site = ${site}`;
  return row ? JSON.parse(row.template as string) : null;
}

async function learn(
  db: Database,
  site: string,
  known: Template | null,
  workers: TemplateWorkers,
): Promise<Template> {
  // Digests give a fair sample, which does not depend on the order of storing.
  const sample = await db.query<{ key: number }>`
    select key from documents
    where site = ${site} and condition <> 'gone' and characters < ${LONGEST_PAGE_LEARNED_FROM}
    order by text_digest limit ${PAGES_LEARNED_FROM}`;
  const keys = sample.map(({ key }) => key);
  const stored = await readPieces(db, keys, ['mainTree']);
  const pages = keys
    .filter((key) => stored.has(key))
    .map((key) => ({ pieces: stored.get(key) ?? [] }));
  const learned = (await workers.run({ pages })) as Template;
  const template = JSON.stringify(learned);
  if (template === JSON.stringify(known)) return learned;
  await db.atomically(async (db) => {
    await db.query`
      insert into site_templates values (${site}, ${template})
      on conflict (site) do update set template = excluded.template`;
    if (known) await db.query`update documents set fitted = 0 where site = ${site}`;
  });
  return learned;
}

async function* unfitted(
  db: Database,
  templates: Map<string, Template>,
): AsyncGenerator<[Unfitted[], Template]> {
  for (const [site, template] of templates) {
    const isWaiting = sql`site = ${site} and fitted = 0`;
    if (template.length === 0) {
      await db.query`update documents set fitted = 1 where ${isWaiting} and trimmed = 0`;
    }
    const after = (last?: Unfitted): Sql => sql`
      select key, characters, digest, trimmed from documents
      where ${isWaiting} and key > ${last?.key ?? 0} order by key`;
    for await (const page of db.pages(PAGES_A_JOB, after)) {
      for (const batch of groupsThatFit(page)) yield [batch, template];
    }
  }
}

async function fit(
  db: Database,
  batch: Unfitted[],
  template: Template,
  workers: TemplateWorkers,
): Promise<void> {
  const keys = batch.map(({ key }) => key);
  const stored = await readPieces(db, keys, ['mainTree']);
  const pages = batch.flatMap(({ key, digest, trimmed }) => {
    const pieces = stored.get(key);
    return pieces ? { key, digest, pieces, isTrimmed: trimmed === 1 } : [];
  });
  const fits = (await workers.run({ pages, template })) as Fit[];
  await db.atomically(async (db) => {
    for (const [place, { key, digest }] of pages.entries()) {
      const { derived } = fits[place] ?? {};
      // This locks the row. A page that was replaced meanwhile is left to whoever replaced it.
      const isSame = await db.change`
        update documents set fitted = 1, trimmed = ${Number(fits[place] !== null && template.length > 0)}
        where key = ${key} and digest = ${digest}`;
      if (!isSame || !derived) continue;
      await forgetMainSketches(db, key);
      await db.query`
        update pieces set derived = ${derived} where id = (select max(id) from pieces where key = ${key})`;
    }
  });
}
