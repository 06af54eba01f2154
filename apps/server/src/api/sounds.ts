import type { FetchedSound } from '@weblode/corpus/internal/sounds';
import { z } from 'zod';
import { sendRange } from '../http/byte-range.js';
import { departureOf } from '../http/departure.js';
import type { Services } from '../services.js';
import { analysisRoutes } from './analysis-route.js';
import { answering, pageOf } from './schemas/shared.js';
import * as schemas from './schemas/sounds.js';
import type { Api } from './typed.js';

const MAX_AUDIO_BYTES = 64 * 2 ** 20;
const AUDIO_KEPT_MS = 60_000;

const tags = ['Sounds'];

const LIST = {
  tags,
  summary: 'List sound links',
  querystring: schemas.pagedSoundFilters,
  response: answering(pageOf(schemas.soundLink)),
};

const SEARCH = {
  tags,
  summary: 'Search sound files by their names, tags and links',
  querystring: schemas.pagedSoundFilters.extend({ q: z.string() }),
  response: answering(pageOf(schemas.soundHit)),
};

const SIMILAR = {
  ...SEARCH,
  summary: 'Rank the analysed files by how like this one they sound',
  querystring: schemas.pagedSoundFilters.extend({ url: z.string() }),
};

const REPORT = {
  tags,
  summary: 'Describe the sound links',
  querystring: schemas.soundFilters,
  response: answering(schemas.soundReport),
};

const AUDIO = {
  tags,
  summary: 'Fetch a sound file to play',
  description: 'Only what a stored page links to, and only if its bytes are sound; up to 64 MiB.',
  querystring: z.strictObject({ url: z.string() }),
  produces: ['audio/*'],
};

export function soundRoutes(api: Api, { corpus }: Services): void {
  // A player asks again for each seek, and should not cost the site a download each time.
  let playing: (FetchedSound & { url: string }) | null = null;
  const forget = setTimeout((): void => {
    playing = null;
  }, AUDIO_KEPT_MS).unref();

  api.get('/sounds', { schema: LIST }, ({ query }) => corpus.run('listSounds', query));
  api.get('/sounds/search', { schema: SEARCH }, ({ query }) => corpus.run('searchSounds', query));
  api.get('/sounds/report', { schema: REPORT }, ({ query }) => corpus.run('reportSounds', query));
  api.get('/sounds/similar', { schema: SIMILAR }, ({ query }) =>
    corpus.run('similarSounds', query),
  );

  analysisRoutes(
    api,
    corpus,
    'Sounds',
  )('/sounds/analyze', {
    operation: 'analyzeSounds',
    summary: 'Fetch the sound files, and store their tags and features',
    body: schemas.analyzeRequest,
    answer: schemas.analyzeSummary,
  });

  api.get('/sounds/audio', { schema: AUDIO }, async ({ query: { url } }, reply) => {
    if (playing?.url !== url) {
      const input = { url, maxBytes: MAX_AUDIO_BYTES };
      playing = { url, ...(await corpus.run('fetchSound', input, { signal: departureOf(reply) })) };
    }
    forget.refresh();
    return sendRange(reply.type(playing.mime), playing.bytes);
  });
}
