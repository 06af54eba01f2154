import { pathToFileURL } from 'node:url';
import {
  soundsAnalyzeJob,
  soundsFilesJob,
  soundsListJob,
  soundsReportJob,
  soundsSearchJob,
  soundsSimilarJob,
  text,
} from '@weblode/corpus/jobs';
import type { AnalyzeOptions, SoundOptions } from '@weblode/corpus/sounds';
import { type CommandGroup, defineCommand, jobCommand } from '../command.js';
import { counted, printable } from '../terminal/text.js';

const layouts = () => import('../views/sounds/rows.js');

const list = jobCommand(soundsListJob, {
  examples: ['weblode sounds list', 'weblode sounds list --format wav --csv > captions.csv'],
  async print(links, context, input) {
    const count = await context.print(links, (await layouts()).LINK_LAYOUT);
    if (count === 0) context.note(nothingFound('No sound link was found.', input));
    else context.note(`${counted(count, 'sound link')}.`);
  },
});

const files = jobCommand(soundsFilesJob, {
  examples: ['weblode sounds files --format mp3 --csv'],
  async print(rows, context) {
    const count = await context.print(rows, (await layouts()).LINK_LAYOUT);
    context.note(`${counted(count, 'sound file')}.`);
  },
});

const report = defineCommand({
  ...soundsReportJob,
  options: {
    ...soundsReportJob.options,
    html: text('FILE', 'Also write a self-contained page with charts'),
  },
  examples: ['weblode sounds report', 'weblode sounds report --html sounds.html'],
  async run({ html, ...input }, context) {
    const { printReport } = await import('../views/sounds/print-report.js');
    const found = await soundsReportJob.run(input, context);
    await context.saveReport(html, ({ soundReportHtml }) => soundReportHtml(found));
    await printReport(found, context);
  },
});

const search = jobCommand(soundsSearchJob, {
  operand: 'query',
  takesWords: true,
  examples: [
    'weblode sounds search "chopin nocturne"',
    'weblode sounds search drum loop --format wav --max-duration 10',
  ],
  async print(hits, context, input) {
    if ((await context.print(hits, (await layouts()).HIT_LAYOUT)) > 0) return;
    context.note(nothingFound(`No sound matches ${printable(input.query)}.`, input));
  },
});

const analyze = defineCommand({
  ...soundsAnalyzeJob,
  examples: ['weblode sounds analyze', 'weblode sounds analyze --scope any --limit 20 --json'],
  async run(input, context) {
    const { printAnalysis } = await import('../views/sounds/analysis.js');
    await printAnalysis((onResult) => {
      const here = { localFiles: true, onResult } satisfies AnalyzeOptions;
      return soundsAnalyzeJob.run({ ...input, ...here }, context);
    }, context);
  },
});

const similar = defineCommand({
  ...soundsSimilarJob,
  operand: 'url',
  examples: [
    'weblode sounds similar https://example.org/loops/funk.wav --limit 5',
    'weblode sounds similar loops/funk.wav',
  ],
  async run({ url: address, ...input }, context) {
    const url = /^\w{2,}:/.test(address) ? address : pathToFileURL(address).href;
    const hits = await soundsSimilarJob.run({ ...input, url }, context);
    const count = await context.print(hits, (await layouts()).HIT_LAYOUT);
    if (count === 0) context.note('There is no other analysed file to compare it with.');
  },
});

export const soundsCommand: CommandGroup = {
  name: 'sounds',
  summary: 'List, search, analyse and report on the sound files that pages link to',
  commands: [list, files, report, search, analyze, similar],
};

function nothingFound(message: string, { minDuration, maxDuration }: SoundOptions): string {
  if ((minDuration ?? maxDuration) === undefined) return message;
  return `${message} A duration is known only after \`weblode sounds analyze\`.`;
}
