import type { Readable } from 'node:stream';
import { ExtractError } from '@weblode/extractors';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { ServerError } from '../errors.js';
import type { Services } from '../services.js';
import { answer, HTML, JSON_TYPE, negotiate, TEXT } from './answer.js';
import { capsIn, countIn, type RequestedJob, receiveJob } from './job.js';
import { EntryNames } from './reading/entry-names.js';
import { entriesToJson, entryToJson, toCsv, toXmp } from './reading/metadata.js';
import {
  type Handler,
  type Job,
  readEmbedded,
  readEntry,
  readInline,
  readMetadata,
  readRecursively,
} from './reading/read.js';

const XML = 'text/xml';
const CSV = 'text/csv';
const RDF = 'application/rdf+xml';
const ZIP = 'application/zip';
const TAR = 'application/x-tar';
const TEXT_ENTRY = '__TEXT__';
const METADATA_ENTRY = '__METADATA__';

/** By the names that they have in the archive. */
type Files = Map<string, Buffer>;

const HANDLERS: [RegExp, Handler][] = [
  [/^(?:text|txt|body|main)$/i, 'text'],
  [/^(?:md|markdown)$/i, 'markdown'],
  [/^ignore$/i, 'ignore'],
];

const PLAIN_TEXT = { mime: TEXT, type: `${TEXT}; charset=utf-8` };
const METADATA_WRITERS = { [CSV]: toCsv, [JSON_TYPE]: JSON.stringify, [RDF]: toXmp };

type Receive = () => Promise<RequestedJob>;

/** Each takes a file by PUT, or in a form by POST. */
export function contentRoutes(app: FastifyInstance, services: Services): void {
  for (const [path, route] of Object.entries({ tika, rmeta, meta })) {
    const handlerFor =
      (isForm: boolean) =>
      ({ params }: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> => {
        const { suffix = '' } = params as { suffix?: string };
        return route(reply, suffix, () => receiveJob(services, reply, isForm));
      };
    app.put(`/${path}/:suffix?`, handlerFor(false));
    app.post(`/${path}/form/:suffix?`, handlerFor(true));
  }
}

async function tika(reply: FastifyReply, suffix: string, receive: Receive): Promise<FastifyReply> {
  const type = negotiate(reply.request, offersFor(suffix));
  const received = await receive();
  const job = { ...received, options: { ...received.options, main: suffix === 'main' } };
  const handler = suffix === '' && type === TEXT ? 'text' : handlerOf(suffix);
  if (type !== JSON_TYPE) return answer(reply, type, readInline(job, handler));
  const entry = await readEntry({ ...job, caps: capsIn(job.headers) }, handler);
  return answer(reply, type, entryToJson(entry));
}

async function rmeta(reply: FastifyReply, suffix: string, receive: Receive): Promise<FastifyReply> {
  const type = negotiate(reply.request, [JSON_TYPE]);
  const job = await receive();
  const caps = capsIn(job.headers);
  const { entries, error } = await readRecursively({ ...job, caps }, handlerOf(suffix));
  if (error) reply.header('x-weblode-error', error.code);
  return answer(reply, type, entriesToJson(entries));
}

async function meta(reply: FastifyReply, field: string, receive: Receive): Promise<FastifyReply> {
  const types = [CSV, JSON_TYPE, RDF] as const;
  const type = negotiate(reply.request, field ? [...types, TEXT] : types);
  const { metadata, error } = await readMetadata(await receive());
  if (field && !Object.hasOwn(metadata, field)) {
    if (error) throw new ServerError('invalid-request', error.message);
    throw new ServerError('not-found', `The document has no ${field}.`);
  }
  if (error && !field) throw error;
  if (type === TEXT) return answer(reply, type, [metadata[field]].flat().join('\n'));
  const wanted = field ? { [field]: metadata[field] } : metadata;
  return answer(reply, type, METADATA_WRITERS[type](wanted));
}

function handlerOf(suffix: string): Handler {
  return HANDLERS.find(([form]) => form.test(suffix))?.[1] ?? 'xhtml';
}

/** The first is for a client that takes anything. */
function offersFor(suffix: string): string[] {
  const markup = [XML, HTML, 'application/xml', 'application/xhtml+xml'];
  if (suffix === '') return [...markup, TEXT, JSON_TYPE];
  if (suffix === 'main' || suffix === 'md') return [TEXT, JSON_TYPE];
  return [JSON_TYPE, ...(handlerOf(suffix) === 'xhtml' ? markup : [TEXT])];
}

export function unpackRoutes(app: FastifyInstance, services: Services): void {
  async function unpack(reply: FastifyReply, withOwn: boolean): Promise<FastifyReply> {
    const type = negotiate(reply.request, [ZIP, TAR]);
    const job = await receiveJob(services, reply);
    const { maxUpload } = services.settings;
    const maxBytes = Math.min(countIn(job.headers, 'unpackmaxbytes') ?? maxUpload, maxUpload);
    const files = await filesOf(job, maxBytes, withOwn);
    if (files.size === 0) return reply.code(204).send();
    return answer(reply, type, await (type === ZIP ? toZip(files) : toTar(files)));
  }
  // `curl -T` adds the file's name to a URL that ends in a slash.
  for (const rest of ['', '/*']) {
    app.put(`/unpack${rest}`, (_, reply) => unpack(reply, false));
    app.put(`/unpack/all${rest}`, (_, reply) => unpack(reply, true));
  }
}

async function filesOf(job: Job, maxBytes: number, withOwn: boolean): Promise<Files> {
  const files: Files = new Map();
  const names = new EntryNames([TEXT_ENTRY, METADATA_ENTRY]);
  let size = 0;
  const { content, metadata } = await readEmbedded(job, (name, bytes): void => {
    size += bytes.length;
    if (size > maxBytes) {
      throw new ExtractError('limit-exceeded', `The file unpacks to over ${maxBytes} bytes.`);
    }
    files.set(names.claim(name), Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  });
  if (withOwn) {
    files.set(TEXT_ENTRY, Buffer.from(content.join('')));
    files.set(METADATA_ENTRY, Buffer.from(toCsv(metadata)));
  }
  return files;
}

async function toZip(files: Files): Promise<Readable> {
  const { default: yazl } = await import('yazl');
  const zip = new yazl.ZipFile();
  // Most embedded files are compressed already, and the answer as a whole can be.
  for (const [name, bytes] of files) zip.addBuffer(bytes, name, { compress: false });
  zip.end();
  return zip.outputStream as Readable;
}

async function toTar(files: Files): Promise<AsyncIterable<Uint8Array>> {
  const { default: tarStream } = await import('tar-stream');
  const tar = tarStream.pack();
  for (const [name, bytes] of files) tar.entry({ name }, bytes);
  tar.finalize();
  return tar as AsyncIterable<Uint8Array>;
}

export function detectionRoutes(app: FastifyInstance, services: Services): void {
  app.put('/detect/stream', async (_, reply) => {
    const { pool, content, options } = await receiveJob(services, reply);
    const { name, type, limits, signal } = options;
    const { mime } = await pool.detect(content, { name, type, limits, signal, language: false });
    return answer(reply, TEXT, mime);
  });

  for (const [path, forced] of Object.entries({ stream: {}, string: PLAIN_TEXT })) {
    const handler = async (_: unknown, reply: FastifyReply): Promise<FastifyReply> => {
      const job = await receiveJob(services, reply);
      const { metadata } = await readMetadata({ ...job, options: { ...job.options, ...forced } });
      return answer(reply, TEXT, String(metadata.language ?? ''));
    };
    app.route({ method: ['PUT', 'POST'], url: `/language/${path}`, handler });
  }

  app.route({
    method: ['PUT', 'POST'],
    url: '/translate/*',
    handler: (_, reply) => answer(reply.code(501), TEXT, 'Weblode does not translate.'),
  });
}
