import { queue } from '../cluster-options.js';
import { defineCommand } from '../command.js';
import { workersOf } from '../distributed.js';
import { flag, text } from '../options.js';

export const statusCommand = defineCommand({
  name: 'status',
  summary: 'Counts, the queue, workers, and why URLs were not stored',
  options: {
    urls: flag('List every URL that was not stored, with its reason'),
    only: text(
      'REASON',
      'List only those with a reason (such as robots) or state (such as failed)',
    ),
    queue,
  },
  examples: ['weblode status', 'weblode status --only failed --csv'],
  async run({ options }, context) {
    const { status, unstoredUrls } = await import('@weblode/corpus/crawl');
    const { renderStatus, URL_LAYOUT, withExamples } = await import('../views/status.js');
    const corpus = await context.openCorpus();
    if (options.urls || options.only !== undefined || context.format === 'csv') {
      await context.print(unstoredUrls(corpus, options), URL_LAYOUT);
      return;
    }
    const report = await withExamples(await status(corpus), (which) => unstoredUrls(corpus, which));
    await context.print([{ ...report, ...(await workersOf(options, context)) }], {
      render: renderStatus,
    });
  },
});
