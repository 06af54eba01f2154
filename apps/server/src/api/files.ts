import { addJob, flag, readingFiles, rendering, text } from '@weblode/corpus/jobs';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { ServerError } from '../errors.js';
import { departureOf } from '../http/streaming.js';
import { type ReadFile, readTree } from '../parsing/read-tree.js';
import type { Services } from '../services.js';
import { isForm, passwordOf } from '../uploads/headers.js';
import { takeRawBodies } from '../uploads/uploads.js';
import type { Extraction } from './contract.js';
import { routesOf } from './route.js';

const upload = {
  isUpload: true,
  description:
    'The body is the file, or a form with one file. A `Password` header unlocks it, as does `Password-Base64`, which keeps spaces at the ends.',
};

const reading = {
  name: text('NAME', 'The name of the file (default: from Content-Disposition, or the form)'),
  ocr: readingFiles.ocr,
};

const EXTRACT = {
  ...upload,
  summary: 'Read a file without storing it',
  options: { ...reading, ...rendering },
};

const ADD = {
  ...upload,
  summary: 'Read a file and store it',
  options: {
    ...reading,
    id: text('ID', 'Replaces any document with this id (default: upload:NAME)'),
    replace: flag('Replace the upload of this name, which is otherwise kept beside this one'),
    label: addJob.options.label,
  },
};

export function fileRoutes(api: FastifyInstance, services: Services): void {
  const { corpus, pool, uploads, settings } = services;
  async function receive(reply: FastifyReply, given: string | undefined) {
    const hasForm = isForm(reply.request.raw.headers);
    const { content, name, headers } = await uploads.receive(reply, hasForm);
    const password = passwordOf(headers);
    const limits = { timeout: settings.timeout };
    return { content, name: given ?? name ?? '', type: headers['content-type'], password, limits };
  }

  const route = routesOf(api, 'Files');
  takeRawBodies(api);

  route('POST /extract', EXTRACT, async (query, reply) => {
    const { content, ...options } = await receive(reply, query.name);
    const all = { to: 'text', ...query, ...options, signal: departureOf(reply) } as const;
    const { file, error } = await readTree(pool.extractParts(content, all));
    if (error) throw error;
    return rowOf(file);
  });

  route('POST /documents', ADD, async (query, reply) => {
    const file = await receive(reply, query.name);
    if (!query.id && !file.name) {
      throw new ServerError('invalid-request', 'Give the file a name or an id, as in ?name=a.pdf.');
    }
    const signal = departureOf(reply);
    const added = await corpus.run('addUpload', { ...query, ...file }, { signal });
    reply.code(added.outcome === 'added' ? 201 : 200);
    return added;
  });
}

function rowOf({ info, pieces, embedded }: ReadFile): Extraction {
  const [source = null] = [info.metadata.resourceName ?? []].flat();
  return { source, ...info, text: pieces.join(''), embedded: embedded.map(rowOf) };
}
