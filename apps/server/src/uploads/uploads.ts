import type { IncomingHttpHeaders } from 'node:http';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { ServerError } from '../errors.js';
import { whenOver } from '../http/departure.js';
import type { Settings } from '../settings.js';
import { bodyOf, MAX_SILENCE_MS, readForm } from './body.js';
import { asUtf8, fileNameOf } from './file-name.js';
import { Spool } from './spool.js';

export interface Upload {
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

/** A spool that is discarded when the request is over. */
export function spoolFor(reply: FastifyReply): Spool {
  const spool = new Spool();
  whenOver(reply, (): void => {
    spool.discard().catch((error) => reply.log.warn({ err: error }, 'a temporary file was left'));
  });
  return spool;
}

/** Takes in files. A file is whole before a parser sees it, so a slow client holds up no parser. */
export class Uploads {
  /** How many are arriving, waiting or being parsed. */
  admitted = 0;
  readonly #settings: Settings;

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  /**
   * The request's body or, if `isForm`, the first file in it.
   *
   * @throws {ServerError} `busy` if the queue is full, and what `bodyOf` throws.
   */
  async receive(reply: FastifyReply, isForm: boolean): Promise<Upload> {
    this.#admit(reply);
    const { raw } = reply.request;
    const { headers } = raw;
    const body = bodyOf(raw, this.#settings.maxUpload);
    try {
      return await (isForm ? keepFile(body, headers, reply) : keep(body, headers, reply));
    } finally {
      await body.return(undefined);
    }
  }

  #admit(reply: FastifyReply): void {
    if (this.admitted >= this.#settings.parsers + this.#settings.maxQueue) {
      throw new ServerError('busy', 'Too many files are waiting to be read. Try again soon.');
    }
    this.admitted++;
    whenOver(reply, () => this.admitted--);
  }
}

export function isForm({ 'content-type': type = '' }: IncomingHttpHeaders): boolean {
  return /^multipart\/form-data\b/i.test(type);
}

export function passwordOf(headers: IncomingHttpHeaders): string | undefined {
  // Proxies such as nginx drop a header with an underscore, as Tika's name for this one has.
  const { password, 'password-base64': encoded = headers['password_base64_utf-8'] } = headers;
  if (encoded !== undefined) return Buffer.from(String(encoded), 'base64').toString();
  return password === undefined ? undefined : asUtf8(String(password));
}

async function keep(
  body: AsyncIterable<Buffer>,
  headers: IncomingHttpHeaders,
  reply: FastifyReply,
): Promise<Upload> {
  const spool = spoolFor(reply);
  for await (const chunk of body) await spool.write(chunk);
  return { content: await spool.finish(), name: fileNameOf(headers), headers };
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
