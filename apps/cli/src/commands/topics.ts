import { flag, storedTopicsJob, text, topicsJob } from '@weblode/corpus/jobs';
import { defineCommand } from '../command.js';
import { counted } from '../terminal/text.js';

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
    await context.print(topics, (await import('../views/topics.js')).TOPIC_LAYOUT);
    const size = topics.reduce((sum, topic) => sum + topic.size, 0);
    context.note(`${counted(size, 'document')} in ${counted(topics.length, 'topic')}.`);
    if (unplaced > 0) {
      context.note(`Left out ${counted(unplaced, 'document')} with no word in common with any.`);
    }
    context.note(`To see what marks one out: weblode mine --positive topic:${topics[0].topic}`);
    await context.saveReport(html, ({ topicReportHtml }) => topicReportHtml(report));
  },
});
