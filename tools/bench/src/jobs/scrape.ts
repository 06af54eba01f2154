import { appendFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Corpus, openCorpus } from '@weblode/corpus';
import { importFiles } from '@weblode/corpus/import';
import { examplesFromPairs, scrape } from '@weblode/corpus/scrape';
import { alternate, assertSameWork, QUICK, ratio, type Score } from '../compare.js';
import { measure, WEBLODE } from '../process.js';
import { inScratchFolder } from '../scratch.js';

const MANUAL = '/usr/share/doc/postgresql-doc-15/html';
const EXAMPLES = [
  'name=ABORT',
  'purpose=abort the current transaction',
  'name=CREATE INDEX',
  'purpose=define a new index',
];
const SIZES = QUICK ? [5000, 15_000] : [10_000, 100_000];

export async function run(): Promise<Score[]> {
  return [...(await inScratchFolder(onManual)), ...(await inScratchFolder(atScale))];
}

async function timed<Result>(
  work: () => Promise<Result>,
): Promise<{ seconds: number; result: Result }> {
  const before = process.cpuUsage();
  const result = await work();
  const { user, system } = process.cpuUsage(before);
  return { seconds: (user + system) / 1e6, result };
}

async function count(items: AsyncIterable<unknown>): Promise<number> {
  let total = 0;
  for await (const _ of items) total++;
  return total;
}

/** The manual's reference pages, repeated to make 1,000 of one template. */
async function onManual(folder: string): Promise<Score[]> {
  const pages = readdirSync(MANUAL)
    .filter((name) => /^sql-(?!commands|keywords|syntax|expressions)/.test(name))
    .map((name) => readFileSync(join(MANUAL, name), 'utf8'));
  const records = join(folder, 'pages.jsonl');
  for (let id = 0; id < 1000; id++)
    appendFileSync(records, `${JSON.stringify({ id: `${id}`, html: pages[id % pages.length] })}\n`);
  await using corpus: Corpus = await openCorpus(join(folder, 'manual.db'), { create: true });
  await importFiles(corpus, [records]);
  const learning = await timed(() =>
    scrape(corpus, { name: 'commands', examples: examplesFromPairs(EXAMPLES) }),
  );
  await count(learning.result);
  const rounds = await alternate(
    () => timed(async () => count(await scrape(corpus, { name: 'commands' }))),
    () => timed(() => count(corpus.store.documents.read({ parts: ['tree'] }))),
  );
  assertSameWork('Pages', rounds[0].ours.result, rounds[0].peer.result);
  return [
    { name: 'Learning among 1,000 pages, CPU seconds', value: learning.seconds, atMost: 2 },
    ratio('A saved scraper, CPU seconds / reading the pages', rounds, ({ seconds }) => seconds, {
      atMost: 2,
    }),
  ];
}

async function atScale(folder: string): Promise<Score[]> {
  const peaks: number[] = [];
  for (const size of SIZES) {
    const weblode = (...words: string[]) =>
      measure(process.execPath, [WEBLODE, ...words, '--db', `${size}.db`], { cwd: folder });
    for (let id = 0; id < size; id++) {
      const html = `<h1>Pot ${id}</h1><dl><dt>Price<dd>${id % 97}.50<dt>Height<dd>${id % 41} cm</dl>`;
      appendFileSync(join(folder, `${size}.jsonl`), `${JSON.stringify({ id: `${id}`, html })}\n`);
    }
    await weblode('import', `${size}.jsonl`);
    const { stdout, peakMegabytes } = await weblode(
      'scrape',
      'pots',
      '--example',
      'name=Pot 123',
      '--example',
      'price=26.50',
      '--json',
    );
    assertSameWork('Rows', stdout.trimEnd().split('\n').length, size);
    peaks.push(peakMegabytes);
  }
  const [few, many] = SIZES.map((size) => size.toLocaleString('en'));
  const details = [peaks.map((peak) => `${Math.round(peak)} MB`).join(' and ')];
  return [
    {
      name: `Peak memory at ${many} pages / at ${few}`,
      value: peaks[1] / peaks[0],
      atMost: 1.5,
      details,
    },
  ];
}
