import { setImmediate as nextTurn } from 'node:timers/promises';
import type { TextRange, Tree } from '@weblode/html-tree';
import type { Template } from '@weblode/main-content';
import { sql } from 'kysely';
import { compress, decompress } from '../pack/compression.js';
import { atomically, type Session } from '../session.js';
import { forgetMainSketches } from '../sketches/recipes.js';
import { groupsThatFit, type KeyedSummary, readBodies, readSummaries } from './read.js';

const PAGES_LEARNED_FROM = 30;
const LONGEST_PAGE_LEARNED_FROM = 100_000;
/** A template is learned again when this share of a site's pages is new. */
const NEW_SHARE = 0.1;

const library = () => import('@weblode/main-content');

/**
 * Learns the template of each site that has new pages, and adds it to its pages' boilerplate.
 * Each page records that this is done, so after a stop the next call carries on.
 */
export async function fitTemplates(session: Session, signal?: AbortSignal): Promise<void> {
  const { rows } = await sql<{ site: string; pages: number; fitted: number }>`
    select site, count(*) as pages, cast(sum(fitted) as integer) as fitted from documents
    where site is not null group by site having min(fitted) = 0`.execute(session.db);
  for (const { site, pages, fitted } of rows) {
    if (pages < (await library()).FEWEST_PAGES) continue;
    signal?.throwIfAborted();
    const known = await readTemplate(session, site);
    const isDue = known === null || pages - fitted >= NEW_SHARE * pages;
    await applyTemplate(session, site, isDue ? await learn(session, site, known) : known, signal);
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

async function learn(session: Session, site: string, known: Template | null): Promise<Template> {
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
  const bodyOf = await readBodies(session, keys, ['tree']);
  const trees = keys.flatMap((key): Tree | [] => bodyOf(key)?.tree ?? []);
  const learned = (await library()).learnTemplate(trees);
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

async function applyTemplate(
  session: Session,
  site: string,
  template: Template,
  signal?: AbortSignal,
): Promise<void> {
  const isWaiting = sql<boolean>`site = ${site} and fitted = 0`;
  if (template.length === 0) {
    const update = session.db.updateTable('documents').set({ fitted: 1 });
    await update.where(isWaiting).where('trimmed', '=', 0).execute();
  }
  for (;;) {
    const [batch] = groupsThatFit(await readSummaries(session, isWaiting, { limit: 100 }));
    if (!batch) return;
    await atomically(session.db, (db) => fitBatch({ ...session, db }, batch, template));
    await nextTurn();
    signal?.throwIfAborted();
  }
}

async function fitBatch(
  session: Session,
  batch: KeyedSummary[],
  template: Template,
): Promise<void> {
  const { findBoilerplate, mayHoldTemplate } = await library();
  const keys = batch.map(({ key }) => key);
  const documents = session.db.updateTable('documents');
  // This locks the rows against other writers.
  const rows = await documents
    .set({ fitted: 1 })
    .where('key', 'in', keys)
    .returning(['key', 'trimmed'])
    .execute();
  const bodyOf = await readBodies(session, keys, ['mainText']);
  for (const { key, trimmed } of rows) {
    if (!trimmed && !mayHoldTemplate(bodyOf(key)?.mainText ?? '', template)) continue;
    const body = (await readBodies(session, [key], ['text', 'tree']))(key);
    if (!body) continue;
    await writeBoilerplate(session, key, findBoilerplate(body.tree, body.text, template));
    await documents
      .set({ trimmed: Number(template.length > 0) })
      .where('key', '=', key)
      .execute();
  }
}

/** A page of a site is one section, whose derived lists are in its last piece. */
async function writeBoilerplate(
  session: Session,
  key: number,
  boilerplate: TextRange[],
): Promise<void> {
  const { db } = session;
  const { id, derived } = await db
    .selectFrom('pieces')
    .select(['id', 'derived'])
    .where('key', '=', key)
    .orderBy('id', 'desc')
    .executeTakeFirstOrThrow();
  const lists = derived ? JSON.parse(decompress(derived)) : {};
  if (JSON.stringify(lists.boilerplate ?? []) === JSON.stringify(boilerplate)) return;
  await forgetMainSketches(session, key);
  await db
    .updateTable('pieces')
    .set({ derived: compress(JSON.stringify({ ...lists, boilerplate })) })
    .where('id', '=', id)
    .execute();
}
