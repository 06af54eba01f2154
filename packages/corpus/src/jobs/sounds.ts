import { fetching, selection } from './common-options.js';
import { calling, defineJob, defineListJob } from './job.js';
import { choice, decimal, flag, integer, list, required, text } from './options.js';

const library = () => import('../sounds/index.js');

const formats = {
  ...list('NAME', 'Only this format, such as mp3, wav or MPEG; may repeat'),
  alias: 'format',
};

const filters = {
  ...selection,
  formats,
  minDuration: decimal('SECONDS', 'Only analysed files at least this long'),
  maxDuration: decimal('SECONDS', 'Only analysed files at most this long'),
};

const ranking = { ...filters, limit: integer('N', 'Show this many (default: 10)', { min: 1 }) };

export const soundsListJob = defineListJob({
  name: 'sounds-list',
  summary: 'One row for each sound link, with the words that describe it',
  work: 'sounds',
  route: 'GET /sounds',
  options: filters,
  run: calling(library, 'listSounds'),
});

export const soundsFilesJob = defineListJob({
  name: 'sounds-files',
  summary: 'One row for each sound file, however many links lead to it',
  work: 'sounds',
  route: 'GET /sounds/files',
  options: filters,
  run: calling(library, 'listSoundFiles'),
});

export const soundsReportJob = defineJob({
  name: 'sounds-report',
  summary: 'Where the sound is, in what formats, and how well pages describe it',
  work: 'sounds',
  route: 'GET /sounds/report',
  options: filters,
  run: calling(library, 'reportSounds'),
});

export const soundsSearchJob = defineListJob({
  name: 'sounds-search',
  summary: 'Rank sound files by their names, links, surroundings and tags',
  work: 'sounds',
  route: 'GET /sounds/search',
  options: { query: required({ ...text('QUERY', 'What to look for'), alias: 'q' }), ...ranking },
  async run({ query, ...options }, context) {
    const { searchSounds } = await library();
    return searchSounds(await context.openCorpus(), query, { ...options, ...context.task });
  },
});

export const soundsSimilarJob = defineListJob({
  name: 'sounds-similar',
  summary: 'Rank the analysed files by how like this one they sound',
  work: 'sounds',
  route: 'GET /sounds/similar',
  options: { url: required(text('URL', 'An analysed file')), ...ranking },
  async run({ url, ...options }, context) {
    const { similarSounds } = await library();
    return similarSounds(await context.openCorpus(), url, { ...options, ...context.task });
  },
});

export const soundsAnalyzeJob = defineJob({
  name: 'sounds-analyze',
  summary: 'Fetch the sound files politely, and store their tags and features',
  work: 'analysis',
  route: 'POST /sounds/analyze',
  options: {
    ...selection,
    formats,
    scope: choice(
      ['host', 'domain', 'prefix', 'any'],
      'How far from the linking pages a file may be (default: host)',
    ),
    limit: integer('N', 'Stop after this many files, leaving the rest for another run', { min: 1 }),
    refresh: flag('Fetch again the files that have a result'),
    ...fetching,
    maxBytes: { ...fetching.maxBytes, help: 'Size limit for a file (default: 128 MiB)' },
    timeout: { ...fetching.timeout, help: 'Time limit for a whole file (default: 300000)' },
    concurrency: { ...fetching.concurrency, help: 'Requests at once in all (default: 4)' },
  },
  run: calling(library, 'analyzeSounds'),
});
