import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { ServerError } from '../errors.js';
import { departureOf } from '../http/departure.js';
import { type ReadFile, readTree } from '../parsing/read-tree.js';
import type { Services } from '../services.js';
import { isForm, passwordOf, takeRawBodies } from '../uploads/uploads.js';
import { addedDocument, extraction } from './schemas/documents.js';
import { answering, switchInQuery } from './schemas/shared.js';
import type { Api } from './typed.js';

const upload = {
  tags: ['Files'],
  consumes: ['application/octet-stream', 'multipart/form-data'],
  description: 'The body is the file, or a form with one file. A `Password` header unlocks it.',
};

const reading = {
  name: z.string().optional().describe('Default: from Content-Disposition, or the form'),
  ocr: switchInQuery,
};

const EXTRACT = {
  ...upload,
  summary: 'Read a file without storing it',
  querystring: z.strictObject({
    ...reading,
    to: z.enum(['text', 'markdown', 'xhtml']).default('text'),
    main: switchInQuery.describe('Keep only the article of a web page'),
  }),
  response: answering(extraction),
};

const ADD = {
  ...upload,
  summary: 'Read a file and store it',
  querystring: z.strictObject({
    ...reading,
    id: z
      .string()
      .optional()
      .describe('Default `upload:NAME`. It replaces a document with this id'),
    label: z.string().optional(),
  }),
  response: { ...answering(addedDocument), 201: addedDocument },
};

interface Received {
  content: Buffer | string;
  name: string;
  type: string | undefined;
  password: string | undefined;
  limits: { timeout: number };
}

export function fileRoutes(api: Api, { corpus, pool, uploads, settings }: Services): void {
  async function receive(reply: FastifyReply, given: string | undefined): Promise<Received> {
    const { content, name, headers } = await uploads.receive(
      reply,
      isForm(reply.request.raw.headers),
    );
    const password = passwordOf(headers);
    const limits = { timeout: settings.timeout };
    return { content, name: given ?? name ?? '', type: headers['content-type'], password, limits };
  }

  takeRawBodies(api);

  api.post('/extract', { schema: EXTRACT }, async ({ query }, reply) => {
    const { content, ...options } = await receive(reply, query.name);
    const parts = pool.extractParts(content, { ...query, ...options, signal: departureOf(reply) });
    const { file, error } = await readTree(parts);
    if (error) throw error;
    return rowOf(file);
  });

  api.post('/documents', { schema: ADD }, async ({ query }, reply) => {
    const file = await receive(reply, query.name);
    if (!query.id && !file.name) {
      throw new ServerError('invalid-request', 'Give the file a name or an id, as in ?name=a.pdf.');
    }
    const input = { ...query, ...file, id: query.id || `upload:${file.name}` };
    const added = await corpus.run('addDocument', input, { signal: departureOf(reply) });
    return reply.code(added.outcome === 'added' ? 201 : 200).send(added);
  });
}

function rowOf({ info, pieces, embedded }: ReadFile): z.output<typeof extraction> {
  const [source = null] = [info.metadata.resourceName ?? []].flat();
  return { source, ...info, text: pieces.join(''), embedded: embedded.map(rowOf) };
}
