import { required, text } from '@weblode/corpus/jobs';
import type { FetchedSound } from '@weblode/corpus/sounds';
import type { FastifyInstance, FastifyReply } from 'fastify';
import parseRange from 'range-parser';
import { departureOf } from '../http/streaming.js';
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
const UNSATISFIABLE = -1;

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

/** Sends the bytes, or the one range of them that was asked for (RFC 9110, section 14). */
function sendRange(reply: FastifyReply, bytes: Uint8Array): FastifyReply {
  const size = bytes.length;
  const ranges = parseRange(size, reply.request.headers.range ?? '', { combine: true });
  reply.header('accept-ranges', 'bytes');
  if (ranges === UNSATISFIABLE)
    return reply.code(416).header('content-range', `bytes */${size}`).send();
  if (!Array.isArray(ranges) || ranges.type !== 'bytes' || ranges.length > 1)
    return reply.send(bytes);
  const [{ start, end }] = ranges;
  reply.code(206).header('content-range', `bytes ${start}-${end}/${size}`);
  return reply.send(bytes.subarray(start, end + 1));
}
