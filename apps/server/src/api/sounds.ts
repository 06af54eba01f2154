import { required, text } from '@weblode/corpus/jobs';
import type { FetchedSound } from '@weblode/corpus/sounds';
import type { FastifyInstance } from 'fastify';
import { sendRange } from '../http/byte-range.js';
import { departureOf } from '../http/departure.js';
import type { Services } from '../services.js';
import { routesOf } from './route.js';

const MAX_AUDIO_BYTES = 64 * 2 ** 20;
const AUDIO_KEPT_MS = 60_000;

const AUDIO = {
  summary: 'Fetch a sound file to play',
  description: 'Only what a stored page links to, and only if its bytes are sound; up to 64 MiB.',
  produces: ['audio/*'],
  options: { url: required(text('URL', 'The address of the file')) },
};

export function audioRoute(api: FastifyInstance, { corpus }: Services): void {
  // A player asks again for each seek, and should not cost the site a download each time.
  let playing: (FetchedSound & { url: string }) | null = null;
  const forget = setTimeout((): void => {
    playing = null;
  }, AUDIO_KEPT_MS).unref();

  routesOf(api, 'Sounds')('GET /sounds/audio', AUDIO, async ({ url }, reply) => {
    if (playing?.url !== url) {
      const input = { url, maxBytes: MAX_AUDIO_BYTES };
      playing = { url, ...(await corpus.run('fetchSound', input, { signal: departureOf(reply) })) };
    }
    forget.refresh();
    return sendRange(reply.type(playing.mime), playing.bytes);
  });
}
