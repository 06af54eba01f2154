import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { ServerError } from '../errors.js';
import type { Services } from '../services.js';
import { answer, HTML, JSON_TYPE, negotiate, TEXT } from './answer.js';
import { capsIn, type RequestedJob, receiveJob } from './job.js';
import { entriesToJson, entryToJson, toCsv, toXmp } from './reading/metadata.js';
import {
  type Handler,
  readEntry,
  readInline,
  readMetadata,
  readRecursively,
} from './reading/read.js';

const XML = 'text/xml';
const CSV = 'text/csv';
const RDF = 'application/rdf+xml';

const HANDLERS: [RegExp, Handler][] = [
  [/^(?:text|txt|body|main)$/i, 'text'],
  [/^(?:md|markdown)$/i, 'markdown'],
  [/^ignore$/i, 'ignore'],
];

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
