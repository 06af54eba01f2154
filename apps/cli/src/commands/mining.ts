import { coverJob, filterJob, flag, mineJob, text } from '@weblode/corpus/jobs';
import { defineCommand, jobCommand } from '../command.js';
import { UsageError } from '../failure.js';

export const mineCommand = defineCommand({
  ...mineJob,
  options: {
    ...mineJob.options,
    cover: { ...flag(coverJob.summary), conflicts: ['separate', 'noise'] },
    test: { ...coverJob.options.test, needs: 'cover' },
    label: { ...coverJob.options.label, needs: 'cover' },
    html: text('FILE', 'Also write a report with a plot'),
  },
  examples: [
    `weblode mine --positive 'url:*/sql-*'`,
    'weblode mine --keyword reverb --against delay --html reverb.html',
    'weblode mine --positive label:course --negative label:other --cover --label course',
  ],
  async run({ cover, html, ...input }, context) {
    if (input.positive === undefined && input.keyword === undefined) {
      throw new UsageError(
        'Say which pages to describe, with --positive SELECTOR or --keyword PHRASE.',
      );
    }
    const { filterCommandFor, printReport } = await import('../views/mining/print.js');
    const report = await (cover ? coverJob : mineJob).run(input, context);
    const isDefault = context.database === (process.env.WEBLODE_DB || 'weblode.db');
    const database = isDefault ? undefined : context.location;
    await printReport(report, { ...input, database }, context);
    await context.saveReport(html, ({ patternReportHtml }) =>
      patternReportHtml(report, { label: input.label, command: filterCommandFor(report, input) }),
    );
  },
});

export const filterCommand = jobCommand(filterJob, {
  operand: 'pattern',
  examples: [
    `weblode filter 'h2 # local ~ search'`,
    `weblode filter 'syllabus | h1 # fall' --where label:course --csv`,
    `weblode filter '.price # usd' --classes`,
  ],
  async print(matches, context, input) {
    const { printMatches } = await import('../views/mining/matches.js');
    const { store } = await context.openCorpus();
    await printMatches(matches, await store.documents.tally('label', input), context);
  },
});
