import { choice, flag, integer, matching, milliseconds, text } from '@weblode/corpus/jobs';

/** The flags of `weblode serve`. This entry loads nothing of the server. */
export const serverOptions = {
  host: matching(
    text(
      'HOST',
      'The address to listen on; any but loopback needs --token or --tika-only (default: localhost)',
    ),
    /./,
    'a name or an address',
  ),
  port: integer('N', 'The port, or 0 for any that is free (default: 9998)', { max: 65_535 }),
  token: matching(
    text('SECRET', 'Ask every client for this (default: WEBLODE_TOKEN)'),
    /^[!-~]+$/,
    'ASCII letters, digits and punctuation, without spaces',
  ),
  tikaOnly: flag('Serve Tika’s routes alone: no corpus, crawling or web page'),
  allowPrivate: flag('Let crawls reach private, loopback and link-local addresses'),
  maxUpload: integer('BYTES', 'Refuse larger files (default: 512 MiB)', { min: 1 }),
  maxQueue: integer('N', 'Answer 503 when this many files are waiting (default: 256)'),
  parsers: integer('N', 'Files to parse at once (default: one for each core, 2 to 8)', { min: 1 }),
  timeout: milliseconds('Time limit for parsing one file (default: 300000)'),
  logLevel: choice(['debug', 'info', 'warn', 'error', 'silent'], 'What to log (default: info)'),
};
