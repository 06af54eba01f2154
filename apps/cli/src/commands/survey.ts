import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineCommand } from '../command.js';
import type { Context } from '../context.js';
import { UsageError } from '../failure.js';
import { addPaths } from './add.js';
import { type CrawlFlags, crawlOptions, crawlSeeds } from './crawl.js';

const HAS_SCHEME = /^[a-z][a-z\d+.-]+:\/\//i;
const LIKE_A_SITE = /^(?:www\.|localhost\b|[\w.-]+(?:\.(?:com|org|net|edu|gov|io)(?:\/|$)|:\d))/i;

export const surveyCommand = defineCommand({
  name: 'survey',
  summary: 'Collect a site or files, then show what is there and what marks out each part',
  operands: '[url-or-path...]',
  options: crawlOptions,
  examples: [
    'weblode survey https://example.org/ --max-pages 500',
    'weblode survey ~/Documents/reports',
    'weblode survey   # what is already stored',
  ],
  async run({ operands, options }, context) {
    const collected = await collect(operands, options, context);
    // An overview of older documents would look like an answer about what just failed.
    if (context.hasFailures && collected === 0) return;
    const { survey } = await import('@weblode/corpus/survey');
    const { renderSurvey } = await import('../views/survey.js');
    const overview = await survey(await context.openCorpus(), context.task);
    await context.print([overview], { render: renderSurvey });
  },
});

/** Adds the paths and crawls the URLs. Returns how many of them all are now in the database. */
async function collect(named: string[], flags: CrawlFlags, context: Context): Promise<number> {
  const inputs = named.map((input) => (input.startsWith('file://') ? fileURLToPath(input) : input));
  const urls = inputs.filter((input) => HAS_SCHEME.test(input));
  const paths = inputs.filter((input) => !HAS_SCHEME.test(input));
  const site = paths.find((path) => LIKE_A_SITE.test(path) && !existsSync(path));
  if (site) throw new UsageError(`There is no file ${site}. Start a URL with https:// or http://.`);
  let collected = 0;
  if (paths.length > 0) {
    const { added, replaced, unchanged } = await addPaths(paths, flags.label, context);
    collected += added + replaced + unchanged;
  }
  if (urls.length > 0 || flags.from !== undefined) {
    const { seeds } = await crawlSeeds(urls, flags, context);
    collected += seeds.filter(({ id }) => id !== null).length;
  }
  return collected;
}
