import type { IncomingHttpHeaders } from 'node:http';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { ServerError } from '../errors.js';
import { whenOver } from '../http/streaming.js';
import type { Settings } from '../settings.js';
import { bodyOf, MAX_SILENCE_MS, readForm } from './body.js';
import { fileNameOf } from './headers.js';
import { type Spool, spoolFor } from './spool.js';

interface Upload {
  /** The bytes, or the path of a temporary file that lasts as long as the request. */
  readonly content: Buffer | string;
  readonly name: string | undefined;
  /** The request's, under those of the form's part if it came in one. */
  readonly headers: IncomingHttpHeaders;
}

/** Leaves the bodies of these routes unread, whatever type they claim, for `Uploads` to stream. */
export function takeRawBodies(scope: FastifyInstance): void {
  // Fastify would refuse a type that it cannot parse. The one that was sent stays in `raw`.
  scope.addHook('preParsing', async (request): Promise<void> => {
    request.headers = { 'content-type': 'application/octet-stream' };
  });
  scope.addHook('onSend', async (_, { raw }): Promise<void> => {
    raw.setTimeout(MAX_SILENCE_MS);
  });
  scope.removeAllContentTypeParsers();
  scope.addContentTypeParser('*', (_request, _body, done): void => done(null));
}

/** Takes in files. A file is whole before a parser sees it, so a slow client holds up no parser. */
export class Uploads {
  /** How many are arriving, waiting or being parsed. */
  admitted = 0;

  constructor(private readonly settings: Settings) {}

  /**
   * The request's body or, if `isForm`, the first file in it.
   *
   * @throws {ServerError} `busy` if the queue is full, and what `bodyOf` throws.
   */
  async receive(reply: FastifyReply, isForm: boolean): Promise<Upload> {
    const { parsers, maxQueue, maxUpload } = this.settings;
    if (this.admitted >= parsers + maxQueue) {
      throw new ServerError('busy', 'Too many files are waiting to be read. Try again soon.');
    }
    this.admitted++;
    whenOver(reply, () => this.admitted--);
    const { raw } = reply.request;
    const body = bodyOf(raw, maxUpload);
    try {
      if (isForm) return await keepFile(body, raw.headers, reply);
      const spool = spoolFor(reply);
      for await (const chunk of body) await spool.write(chunk);
      return { content: await spool.finish(), name: fileNameOf(raw.headers), headers: raw.headers };
    } finally {
      await body.return(undefined);
    }
  }
}

/** Takes the first part that has a file name, or failing that the first. */
async function keepFile(
  body: AsyncIterable<Buffer>,
  { 'content-type': type = '', ...outer }: IncomingHttpHeaders,
  reply: FastifyReply,
): Promise<Upload> {
  let chosen: { spool: Spool; name?: string; headers: IncomingHttpHeaders } | undefined;
  await readForm(body, type, (headers) => {
    const name = fileNameOf(headers);
    if (chosen && (chosen.name !== undefined || name === undefined)) return null;
    chosen = { spool: spoolFor(reply), name, headers: { ...outer, ...headers } };
    return chosen.spool;
  });
  if (!chosen) throw new ServerError('invalid-request', 'The form holds no file.');
  const { spool, name = fileNameOf(outer), headers } = chosen;
  return { content: await spool.finish(), name, headers };
}
