import { createReadStream } from 'node:fs';
import { pipeline, Readable } from 'node:stream';
import { constants, createGzip, gzipSync } from 'node:zlib';
import type { FastifyReply, FastifyRequest } from 'fastify';
import Negotiator from 'negotiator';
import { ServerError } from '../errors.js';
import { beginFailure } from '../http/failure.js';
import { spoolFor } from '../uploads/spool.js';

export const JSON_TYPE = 'application/json';
export const TEXT = 'text/plain';
export const HTML = 'text/html';

const FAST = { level: constants.Z_BEST_SPEED };
/** Below this, the trip to the thread pool costs more than the work. */
const MAX_SYNC_GZIP_BYTES = 64 * 1024;

type Pieces = Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

/**
 * The type that the client likes best (RFC 9110, section 12.5.1); if it takes any, the first.
 *
 * @throws {ServerError} `not-acceptable`
 */
export function negotiate<Type extends string>(
  { headers }: FastifyRequest,
  offers: readonly Type[],
): Type {
  const accept = headers.accept || '*/*';
  const best = new Negotiator({ headers: { accept } }).mediaType([...offers]);
  if (best) return best as Type;
  throw new ServerError('not-acceptable', `This route gives only ${offers.join(', ')}.`);
}

/**
 * Sends an answer once it is whole. So a parser that fails late still decides the status, and a
 * client that reads slowly holds up no parser.
 */
export async function answer(
  reply: FastifyReply,
  type: string,
  pieces: Pieces,
): Promise<FastifyReply> {
  const spool = spoolFor(reply);
  for await (const piece of typeof pieces === 'string' ? [pieces] : pieces)
    await spool.write(piece);
  const content = await spool.finish();
  const body = typeof content === 'string' ? createReadStream(content) : content;
  reply.type(type.startsWith('text/') ? `${type}; charset=UTF-8` : type);
  reply.header('vary', 'Accept, Accept-Encoding');
  const takesGzip = new Negotiator(reply.request).encoding(['gzip']);
  if (!takesGzip || spool.size === 0) return reply.header('content-length', spool.size).send(body);
  return reply.header('content-encoding', 'gzip').send(compressed(body));
}

/** As with Tika, a document that cannot be read gets no body: clients would take it for content. */
export function sendTikaFailure(error: unknown, _: FastifyRequest, reply: FastifyReply): void {
  const { status, message } = beginFailure(error, reply);
  if (status === 415 || status === 422) void reply.send();
  else void reply.type(`${TEXT}; charset=UTF-8`).send(message);
}

function compressed(body: Buffer | Readable): Buffer | Readable {
  const isSmall = Buffer.isBuffer(body) && body.length <= MAX_SYNC_GZIP_BYTES;
  if (isSmall) return gzipSync(body, FAST);
  // Fastify hears of a failure from the stream that it is given.
  return pipeline(Buffer.isBuffer(body) ? Readable.from(body) : body, createGzip(FAST), () => {});
}
