import type { CoverReport, MineReport } from '@weblode/corpus/mining';
import { defineCommand, type OptionValues } from '../command.js';
import type { Context } from '../context.js';
import { UsageError } from '../failure.js';
import { limit, list, matching } from '../mining-options.js';
import { choice, decimal, flag, label, text } from '../options.js';

const declared = {
  positive: text('SELECTOR', 'The pages to describe, such as label:course or url:*/docs/*'),
  negative: text('SELECTOR', 'The pages to compare them with (default: the rest)'),
  keyword: text('PHRASE', 'Describe the pages that hold this, and hide it from the patterns'),
  against: text('PHRASE', 'Compare them with the pages that hold this (default: the rest)'),
  ...matching,
  top: limit('N', 'How many patterns (default: 20; with --cover, at most 10)', 1),
  phrases: limit('d', 'The most phrases in a pattern, or inf (default: 2)', 1),
  words: limit('L', 'The most words in a phrase, or inf (default: 5)', 1),
  tags: limit('t', 'The most tags in a pattern, or inf (default: 2)', 0),
  unit: choice(['page', 'segment'], 'What to count (default: page)'),
  measure: choice(['entropy', 'gini', 'agreement'], 'How to score (default: entropy)'),
  margin: decimal('m', 'A pattern must beat each of its parts by m per cent (default: 25)'),
  stopWords: list('a,b', 'No phrase starts or ends with these (default: by language)'),
  hide: list('a,b', 'Keep these keywords out of the patterns'),
  balance: choice(
    ['on', 'off'],
    'Give both sides the same mix of lengths (default: on for keywords)',
  ),
  raw: flag('The plain optimum: no stop words and no margin'),
  noise: flag('Mark the rows that shuffled labels score as well as'),
  separate: flag('Score tags and words apart, as the published Path-Find does'),
  budget: limit('N', 'Stop after examining N positions, or inf (default: 2e9, about a minute)', 0),
  cover: flag('Build a short list of rules, and test it on pages kept back'),
  test: text('SELECTOR', 'With --cover, the pages to keep back (default: a quarter)'),
  label: { ...label, help: 'With --cover, label the unlabelled pages that the rules match' },
  html: text('FILE', 'Also write a report with a plot'),
};

type Flags = OptionValues<typeof declared>;

export const mineCommand = defineCommand({
  name: 'mine',
  summary: 'Find the tags and phrases that tell two sets of pages apart',
  options: declared,
  examples: [
    `weblode mine --positive 'url:*/sql-*'`,
    'weblode mine --keyword reverb --against delay --html reverb.html',
    'weblode mine --positive label:course --negative label:other --cover --label course',
  ],
  async run({ options }, context) {
    assertConsistent(options);
    const { cover, mine } = await import('@weblode/corpus/mining');
    const { printReport } = await import('../views/mining/print.js');
    const balance = options.balance && options.balance === 'on';
    const request = { ...options, balance, ...context.task };
    const corpus = await context.openCorpus();
    const report = await (options.cover ? cover : mine)(corpus, request);
    const isDefault = context.database === (process.env.WEBLODE_DB || 'weblode.db');
    await printReport(
      report,
      { ...options, database: isDefault ? undefined : corpus.location },
      context,
    );
    if (options.html !== undefined) await writeReport(options.html, report, options, context);
  },
});

function assertConsistent(flags: Flags): void {
  const has = (name: keyof Flags): boolean => flags[name] !== undefined && flags[name] !== false;
  if (!has('positive') && !has('keyword')) {
    throw new UsageError(
      'Say which pages to describe, with --positive SELECTOR or --keyword PHRASE.',
    );
  }
  const needs = {
    negative: 'positive',
    against: 'keyword',
    test: 'cover',
    label: 'cover',
  } as const;
  for (const [name, needed] of Object.entries(needs)) {
    if (has(name as keyof Flags) && !has(needed))
      throw new UsageError(`--${name} goes with --${needed}.`);
  }
  const clashes = [
    ['positive', 'keyword'],
    ['cover', 'separate'],
    ['cover', 'noise'],
  ] as const;
  for (const [a, b] of clashes) {
    if (has(a) && has(b)) throw new UsageError(`Give --${a} or --${b}, not both.`);
  }
  if (flags.cover && flags.unit === 'segment')
    throw new UsageError('--cover counts pages, not segments.');
  if (flags.separate && flags.unit === 'page')
    throw new UsageError('--separate counts segments, not pages.');
}

async function writeReport(
  path: string,
  report: MineReport | CoverReport,
  flags: Flags,
  context: Context,
): Promise<void> {
  const { writeWhole } = await import('@weblode/corpus/files');
  const { htmlReport } = await import('../views/mining/html-report.js');
  await writeWhole(path, htmlReport(report, flags));
  context.note(`Wrote ${path}.`);
}
