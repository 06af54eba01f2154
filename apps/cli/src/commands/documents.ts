import {
  copyJob,
  exportJob,
  filtersJob,
  flag,
  labelJob,
  relabelJob,
  removeJob,
  searchJob,
  statusJob,
  text,
  urlsJob,
} from '@weblode/corpus/jobs';
import { defineCommand, jobCommand } from '../command.js';
import { queue, workersOf } from '../distributed.js';
import { counted, formatCount, printable } from '../terminal/text.js';

export const exportCommand = defineCommand({
  ...exportJob,
  options: {
    ...exportJob.options,
    out: { ...text('DIR', 'Write a file for each document there'), conflicts: ['passages'] },
    parquet: { ...text('FILE', 'Write a Parquet file'), conflicts: ['out', 'jsonl'] },
    jsonl: {
      ...text('FILE', 'Write JSON Lines with one type for each column'),
      conflicts: ['out'],
    },
  },
  examples: [
    'weblode export --where lang:ja --json > japanese.jsonl',
    'weblode export --to markdown --main --where since:7d --out pages',
    'weblode export --main --where words:100.. --parquet pages.parquet',
    'weblode export --passages --where since:1d --json',
  ],
  async run(input, context) {
    const { printExport } = await import('../views/export.js');
    await printExport(input, context);
    const { documents, kept, filters } = await filtersJob.run(input, context);
    if (filters.length === 0) return;
    context.note(`Kept ${formatCount(kept)} of ${counted(documents, 'document')}.`);
    for (const { kind, selector, dropped } of filters) {
      const count = formatCount(dropped).padStart(formatCount(documents).length);
      context.note(`  ${count} dropped by --${kind} ${printable(selector)}`);
    }
  },
});

export const searchCommand = jobCommand(searchJob, {
  operand: 'query',
  takesWords: true,
  examples: [
    'weblode search granular synthesis',
    "weblode search 'How do I cancel a query?' --passages",
    `weblode search '"foreign key" trig* -sqlite' --where lang:en --limit 30`,
  ],
  async print(hits, context, { query, passages }) {
    const { renderHit } = await import('../views/search.js');
    const fields = passages
      ? ['id', 'url', 'headings', 'text', 'hash', 'score', 'title']
      : ['id', 'title', 'score', 'snippet'];
    await context.print(hits, { fields: fields as 'id'[], render: renderHit });
    if (hits.length === 0) context.note(`No document matches ${printable(query)}.`);
  },
});

export const labelCommand = defineCommand({
  ...labelJob,
  options: {
    ...labelJob.options,
    label: { ...labelJob.options.label, help: 'The label', required: undefined },
    clear: flag('Take their labels away instead'),
  },
  either: [...(labelJob.either ?? []), ['label', 'clear']],
  operand: 'label',
  examples: [
    "weblode label reference --where 'url:*/sql-*'",
    'weblode label --clear --where label:draft',
  ],
  async run({ label = null, ...selected }, context) {
    const answer = await labelJob.run({ ...selected, label }, context);
    const documents = counted(answer.labelled, 'document');
    await context.conclude(
      answer,
      label === null ? `Unlabelled ${documents}.` : `Labelled ${documents} "${printable(label)}".`,
    );
  },
});

export const relabelCommand = jobCommand(relabelJob, {
  operand: 'label',
  examples: ['weblode relabel refrence --to reference', 'weblode relabel draft --delete'],
  print: (answer, context) =>
    context.conclude(answer, `Changed ${counted(answer.changed, 'document')}.`),
});

export const removeCommand = jobCommand(removeJob, {
  examples: ["weblode remove --where 'url:*/drafts/*'"],
  print: (answer, context) =>
    context.conclude(answer, `Removed ${counted(answer.removed, 'document')}.`),
});

export const statusCommand = defineCommand({
  name: 'status',
  summary: 'Counts, the queue, workers, and why URLs were not stored',
  options: { ...statusJob.options, urls: flag(urlsJob.summary), ...urlsJob.options, queue },
  examples: ['weblode status', 'weblode status --only failed --csv'],
  async run(input, context) {
    const { renderStatus, URL_LAYOUT, withExamples } = await import('../views/status.js');
    if (input.urls || (input.only ?? input.crawl) !== undefined || context.format === 'csv') {
      await context.print(await urlsJob.run(input, context), URL_LAYOUT);
      return;
    }
    const status = await statusJob.run(input, context);
    const report = await withExamples(status, (only) => urlsJob.run({ only }, context));
    await context.print([{ ...report, ...(await workersOf(input, context)) }], {
      render: renderStatus,
    });
  },
});

export const copyCommand = defineCommand({
  ...copyJob,
  options: {
    from: text('FILE|URL', 'The corpus to copy (default: WEBLODE_DB, else weblode.db)'),
    ...copyJob.options,
  },
  database: false,
  examples: [
    'weblode copy --from weblode.db --to postgres://localhost/weblode',
    'weblode copy --from postgres://localhost/weblode --to backup.db',
  ],
  async run({ from, ...input }, context) {
    await context.openCorpus({ location: from });
    const { location, ...counts } = await copyJob.run(input, context);
    const copied = `${counted(counts.documents, 'document')} and ${counted(counts.urls, 'URL')}`;
    await context.conclude(counts, `Copied ${copied} from ${context.location} to ${location}.`);
  },
});
