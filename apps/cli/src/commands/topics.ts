import { flag, storedTopicsJob, text, topicsJob } from '@weblode/corpus/jobs';
import type { Survey } from '@weblode/corpus/survey';
import { topicReportHtml } from '@weblode/reports';
import { defineCommand } from '../command.js';
import { bold, counted, cyan, dim, printable, truncate } from '../terminal/text.js';

const TITLE_WIDTH = 60;

export const topicsCommand = defineCommand({
  ...topicsJob,
  options: {
    ...topicsJob.options,
    stored: { ...flag(storedTopicsJob.summary), conflicts: Object.keys(topicsJob.options) },
    html: text('FILE', 'Also write a map of the topics, with their documents'),
  },
  examples: [
    'weblode topics --html topics.html',
    'weblode topics --count 20 --not is:junk --not is:duplicate',
    'weblode label space --where topic:3',
  ],
  async run({ stored, html, ...input }, context) {
    const report = await (stored ? storedTopicsJob : topicsJob).run(input, context);
    const { topics, unplaced } = report;
    if (topics.length === 0) return context.fail('There are no topics yet. Leave out --stored.');
    await context.print(topics, {
      fields: ['topic', 'name', 'phrases', 'size', 'documents'],
      render: (topic) => `${topicLines(topic).join('\n')}\n`,
    });
    const size = topics.reduce((sum, topic) => sum + topic.size, 0);
    context.note(`${counted(size, 'document')} in ${counted(topics.length, 'topic')}.`);
    if (unplaced > 0) {
      context.note(`Left out ${counted(unplaced, 'document')} with no word in common with any.`);
    }
    context.note(`To see what marks one out: weblode mine --positive topic:${topics[0].topic}`);
    await context.saveReport(html, () => topicReportHtml(report));
  },
});

export function topicLines({ topic, name, phrases, size, typical }: Survey['topics'][0]): string[] {
  const further = phrases.slice(name.split(', ').length).join(', ');
  const details = [
    ...(further ? [dim(printable(further))] : []),
    ...typical.map(
      ({ id, title }) => `${truncate(printable(title), TITLE_WIDTH)}  ${cyan(printable(id))}`,
    ),
  ];
  return [
    `${String(topic).padStart(3)}  ${bold(printable(name))} (${counted(size, 'document')})`,
    ...details.map((line) => `     ${line}`),
  ];
}
