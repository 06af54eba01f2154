import { pathToFileURL } from 'node:url';
import type { SoundOptions } from '@weblode/corpus/sounds';
import { type CommandGroup, defineCommand, type OptionValues } from '../command.js';
import type { Context } from '../context.js';
import { choice, decimal, flag, integer, repeated, text, where } from '../options.js';
import { counted, printable } from '../terminal/text.js';
import { crawlOptions } from './crawl.js';

const format = repeated('NAME', 'Only this format, such as mp3, wav or MPEG; may repeat');
const limit = integer('N', 'Show this many (default: 10)', { min: 1 });
const filters = {
  where,
  format,
  minDuration: decimal('SECONDS', 'Only analysed files at least this long'),
  maxDuration: decimal('SECONDS', 'Only analysed files at most this long'),
};

const list = defineCommand({
  name: 'list',
  summary: 'One row for each sound link, with the words that describe it',
  options: filters,
  examples: ['weblode sounds list', 'weblode sounds list --format wav --csv > captions.csv'],
  async run({ options }, context) {
    const { listSounds } = await import('@weblode/corpus/sounds');
    const { printLinks } = await import('../views/sounds/rows.js');
    const count = await printLinks(
      listSounds(await context.openCorpus(), optionsOf(options, context)),
      context,
    );
    context.note(
      count === 0
        ? nothingFound('No sound link was found.', options)
        : `${counted(count, 'sound link')}.`,
    );
  },
});

const report = defineCommand({
  name: 'report',
  summary: 'Where the sound is, in what formats, and how well pages describe it',
  options: { where, html: text('FILE', 'Also write a self-contained page with charts') },
  examples: ['weblode sounds report', 'weblode sounds report --html sounds.html'],
  async run({ options: { where, html } }, context) {
    const { reportSounds } = await import('@weblode/corpus/sounds');
    const { printReport, writeHtmlReport } = await import('../views/sounds/print-report.js');
    const found = await reportSounds(await context.openCorpus(), { where, ...context.task });
    if (html !== undefined) await writeHtmlReport(found, html, context);
    await printReport(found, context);
  },
});

const search = defineCommand({
  name: 'search',
  summary: 'Rank sound files by their names, links, surroundings and tags',
  operands: '<query...>',
  options: { ...filters, limit },
  examples: [
    'weblode sounds search "chopin nocturne"',
    'weblode sounds search drum loop --format wav --max-duration 10',
  ],
  async run({ operands, options }, context) {
    const { searchSounds } = await import('@weblode/corpus/sounds');
    const { printHits } = await import('../views/sounds/rows.js');
    const query = operands.join(' ');
    const hits = await searchSounds(await context.openCorpus(), query, optionsOf(options, context));
    await printHits(hits, context);
    if (hits.length === 0)
      context.note(nothingFound(`No sound matches ${printable(query)}.`, options));
  },
});

const { delay, perHost, retries, userAgent, refusePrivate } = crawlOptions;

const analyze = defineCommand({
  name: 'analyze',
  summary: 'Fetch the sound files politely, and store their tags and features',
  options: {
    ...{ where, format },
    scope: choice(
      ['host', 'domain', 'prefix', 'any'],
      'How far from the linking pages a file may be (default: host)',
    ),
    maxBytes: integer('N', 'Size limit for a file (default: 128 MiB)', { min: 1 }),
    limit: integer('N', 'Stop after this many files, leaving the rest for another run', { min: 1 }),
    refresh: flag('Fetch again the files that have a result'),
    timeout: { ...crawlOptions.timeout, help: 'Time limit for a whole file (default: 300000)' },
    concurrency: { ...crawlOptions.concurrency, help: 'Requests at once in all (default: 4)' },
    ...{ delay, perHost, retries, userAgent, refusePrivate },
  },
  examples: ['weblode sounds analyze', 'weblode sounds analyze --scope any --limit 20 --json'],
  async run({ options }, context) {
    const { analyzeSounds } = await import('@weblode/corpus/sounds');
    const { printAnalysis } = await import('../views/sounds/analysis.js');
    const corpus = await context.openCorpus();
    const settings = { ...optionsOf(options, context), localFiles: true };
    await printAnalysis((onResult) => analyzeSounds(corpus, { ...settings, onResult }), context);
  },
});

const similar = defineCommand({
  name: 'similar',
  summary: 'Rank the analysed files by how like this one they sound',
  operands: '<url-or-path>',
  options: { ...filters, limit },
  examples: ['weblode sounds similar https://example.org/loops/funk.wav --limit 5'],
  async run({ operands: [address], options }, context) {
    const url = /^\w{2,}:/.test(address) ? address : pathToFileURL(address).href;
    const { similarSounds } = await import('@weblode/corpus/sounds');
    const { printHits } = await import('../views/sounds/rows.js');
    const hits = await similarSounds(await context.openCorpus(), url, optionsOf(options, context));
    await printHits(hits, context);
    if (hits.length === 0) context.note('There is no other analysed file to compare it with.');
  },
});

export const soundsCommand: CommandGroup = {
  name: 'sounds',
  summary: 'List, search, analyse and report on the sound files that pages link to',
  commands: [list, report, search, analyze, similar],
};

function optionsOf<Flags extends { format: string[] }>(
  flags: Flags,
  context: Context,
): Flags & SoundOptions {
  const formats = flags.format.flatMap((names) => names.split(','));
  return { ...flags, formats, ...context.task };
}

function nothingFound(
  message: string,
  { minDuration, maxDuration }: OptionValues<typeof filters>,
): string {
  if ((minDuration ?? maxDuration) === undefined) return message;
  return `${message} A duration is known only after \`weblode sounds analyze\`.`;
}
