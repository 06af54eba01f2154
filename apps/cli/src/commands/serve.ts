import { once } from 'node:events';
import { choice, flag, integer, text } from '@weblode/corpus/jobs';
import { defineCommand } from '../command.js';

export const serveCommand = defineCommand({
  name: 'serve',
  summary: 'Serve the web page, the REST API and Tika’s routes',
  options: {
    host: text(
      'HOST',
      'The address to listen on; any but loopback needs --token or --tika-only (default: localhost)',
    ),
    port: integer('N', 'The port, or 0 for any that is free (default: 9998)', { max: 65_535 }),
    token: text('SECRET', 'Ask every client for this (default: WEBLODE_TOKEN)'),
    tikaOnly: flag('Serve Tika’s routes alone: no corpus, crawling or web page'),
    allowPrivate: flag('Let crawls reach private, loopback and link-local addresses'),
    maxUpload: integer('BYTES', 'Refuse larger files (default: 512 MiB)', { min: 1 }),
    maxQueue: integer('N', 'Answer 503 when this many files are waiting (default: 256)'),
    parsers: integer('N', 'Files to parse at once (default: one for each core, 2 to 8)', {
      min: 1,
    }),
    timeout: integer('MS', 'Time limit for parsing one file (default: 300000)', { min: 1 }),
    logLevel: choice(['debug', 'info', 'warn', 'error', 'silent'], 'What to log (default: info)'),
  },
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
