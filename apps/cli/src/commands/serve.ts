import { once } from 'node:events';
import { flag, integer } from '@weblode/corpus/jobs';
import { serverOptions } from '@weblode/server/options';
import { defineCommand } from '../command.js';
import { lockDuration, queue, queueOf } from '../distributed.js';
import { counted } from '../terminal/text.js';

export const serveCommand = defineCommand({
  name: 'serve',
  summary: 'Serve the web page, the REST API and Tika’s routes',
  options: serverOptions,
  rows: false,
  runsUntilStopped: true,
  examples: [
    'weblode serve',
    'weblode serve --tika-only --host 0.0.0.0',
    'WEBLODE_TOKEN=secret weblode serve --host 0.0.0.0 --db postgres://localhost/weblode',
  ],
  async run(options, context) {
    const { startServer } = await import('@weblode/server');
    await using server = await startServer({
      ...options,
      token: options.token ?? (process.env.WEBLODE_TOKEN || undefined),
      database: context.database,
      log: process.stderr,
    });
    context.note(`Listening on ${server.url}`);
    if (!context.signal.aborted) await once(context.signal, 'abort');
  },
});

export const mcpCommand = defineCommand({
  name: 'mcp',
  summary: 'Serve the corpus to an assistant, on standard input and output',
  options: {
    write: flag('Let the assistant crawl too'),
    allowPrivate: { ...serverOptions.allowPrivate, needs: 'write' },
  },
  rows: false,
  runsUntilStopped: true,
  examples: ['weblode mcp --db ~/manuals.db', 'weblode mcp --db ~/research.db --write'],
  async run(options, context) {
    const { serveMcp } = await import('@weblode/server/mcp');
    // An assistant starts this in a folder of its own choosing, where a wrong path would seem empty.
    if (!options.write) await context.openCorpus();
    await serveMcp({ ...options, database: context.database, signal: context.signal });
  },
});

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
