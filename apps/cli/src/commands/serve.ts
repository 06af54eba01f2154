import { once } from 'node:events';
import { flag } from '@weblode/corpus/jobs';
import { serverOptions } from '@weblode/server/options';
import { defineCommand } from '../command.js';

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
