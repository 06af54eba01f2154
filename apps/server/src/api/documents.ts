import { z } from 'zod';
import { ServerError } from '../errors.js';
import type { Services } from '../services.js';
import * as schemas from './schemas/documents.js';
import {
  answering,
  pageOf,
  paging,
  repeatable,
  switchInQuery,
  where,
  whereInQuery,
} from './schemas/shared.js';
import type { Api } from './typed.js';

const tags = ['Documents'];

const LIST = {
  tags,
  summary: 'List documents, in the order they were first stored',
  querystring: z.strictObject({ where: whereInQuery, labelled: switchInQuery, ...paging }),
  response: answering(pageOf(schemas.documentSummary)),
};

const GET = {
  tags,
  summary: 'Read one document',
  description: 'An id is often a URL, which proxies would alter in a path; so it is a parameter.',
  querystring: z.strictObject({ id: z.string() }),
  response: answering(schemas.documentDetail),
};

const REMOVE = {
  tags,
  summary: 'Delete documents',
  querystring: z.strictObject({ id: repeatable('Give these or `where`'), where: whereInQuery }),
  response: answering(z.object({ removed: z.int() })),
};

const LABEL = {
  tags,
  summary: 'Label documents',
  body: z.strictObject({
    label: z.string().nullable().describe('Null takes their labels away'),
    ids: z.array(z.string()).optional().describe('Give these or `where`'),
    where,
  }),
  response: answering(z.object({ labelled: z.int() })),
};

const SEARCH = {
  tags,
  summary: 'Search the text, best hit first',
  querystring: z.strictObject({
    q: z.string().describe('Words, `"phrases"`, `prefixes*` and `-exclusions`'),
    where: whereInQuery,
    ...paging,
  }),
  response: answering(pageOf(schemas.searchHit)),
};

const STATUS = {
  tags,
  summary: 'Count the documents, and the URLs that crawls have met',
  response: answering(schemas.status),
};

export function documentRoutes(api: Api, { corpus }: Services): void {
  api.get('/documents', { schema: LIST }, ({ query }) => corpus.run('listDocuments', query));
  api.get('/document', { schema: GET }, ({ query }) => corpus.run('getDocument', query));
  api.get('/search', { schema: SEARCH }, ({ query }) => corpus.run('search', query));
  api.get('/status', { schema: STATUS }, () => corpus.run('status', {}));

  api.post('/label', { schema: LABEL }, async ({ body }) => {
    assertOneChoice(body.ids, body.where);
    return { labelled: await corpus.run('label', body) };
  });

  api.delete('/documents', { schema: REMOVE }, async ({ query: { id, where } }) => {
    assertOneChoice(id, where);
    return { removed: await corpus.run('remove', { ids: id, where }) };
  });
}

function assertOneChoice(ids: unknown, selectors: unknown): void {
  if ((ids === undefined) !== (selectors === undefined)) return;
  throw new ServerError('invalid-request', 'Choose the documents either by id or with where.');
}
