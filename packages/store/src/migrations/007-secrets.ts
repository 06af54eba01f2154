import type { Database } from '../database.js';
import { raw } from '../sql.js';

/** What a job's record and a distributed crawl's plan have in common. */
interface Crawl {
  seeds?: string[];
  options?: { headers?: Record<string, string> };
  settings?: Crawl['options'];
  summary?: { seeds: { url: string }[] } | null;
  withheld?: string[];
}

const PUBLIC_HEADER = /^(?:accept(?:-\w+)?|user-agent|from|dnt|cache-control|pragma)$/i;
const PASSWORD = /^(\s*\w+:[/\\]+)[^/?#]*@/;
const PLACES = [
  { table: 'jobs', key: 'id', column: 'record', keys: '%' },
  { table: 'crawl_notes', key: 'name', column: 'text', keys: '% plan' },
];

/** Takes passwords and headers out of stored crawls, and names them, so that each is asked for. */
export async function withholdSecrets(db: Database): Promise<'erase' | undefined> {
  let found = false;
  for (const { table, key, column, keys } of PLACES) {
    const [from, id, json] = [table, key, column].map(raw);
    const rows = await db.query<{ id: string; json: string }>`
      select ${id} as id, ${json} as json from ${from} where ${id} like ${keys}`;
    for (const row of rows) {
      const crawl: Crawl = JSON.parse(row.json);
      if (!withhold(crawl)) continue;
      found = true;
      await db.query`update ${from} set ${json} = ${JSON.stringify(crawl)} where ${id} = ${row.id}`;
    }
  }
  return found ? 'erase' : undefined;
}

function withhold(crawl: Crawl): boolean {
  const { headers = {} } = crawl.options ?? crawl.settings ?? {};
  const secretHeaders = Object.keys(headers).filter((name) => !PUBLIC_HEADER.test(name));
  const secretSeeds = crawl.seeds?.filter((seed) => PASSWORD.test(seed)) ?? [];
  for (const name of secretHeaders) delete headers[name];
  for (const seed of crawl.summary?.seeds ?? []) seed.url = seed.url.replace(PASSWORD, '$1');
  crawl.seeds = crawl.seeds?.map((seed) => seed.replace(PASSWORD, '$1'));
  crawl.withheld = [
    ...new Set(secretSeeds.map((seed) => `the password for ${new URL(seed).host}`)),
    ...secretHeaders.map((name) => `the ${name.toLowerCase()} header`),
  ];
  return crawl.withheld.length > 0;
}
