import { integer } from '@weblode/corpus/jobs';
import { defineCommand } from '../command.js';
import { lockDuration, queue, queueOf } from '../distributed.js';
import { counted } from '../terminal/text.js';

export const workerCommand = defineCommand({
  name: 'worker',
  summary: 'Work on the distributed crawls of a PostgreSQL database, until stopped',
  options: {
    concurrency: integer('N', 'Hosts to fetch from at once (default: 16)', { min: 1, max: 10_000 }),
    queue,
    lockDuration,
  },
  rows: false,
  runsUntilStopped: true,
  examples: ['weblode worker --db postgres://localhost/weblode --concurrency 64'],
  async run(options, context) {
    const { runWorker } = await import('@weblode/cluster');
    const { pages } = await runWorker(context.database, {
      ...options,
      queue: queueOf(options),
      signal: context.signal,
      onJoin: ({ name, location }) => context.note(`Worker ${name} has joined ${location}.`),
      onWarning: (message) => context.warn(message),
    });
    context.note(`Stopped after ${counted(pages, 'page')}.`);
  },
});
