import type { Document, Metadata } from '@weblode/extractors';
import { allText } from '../../../../conformance/src/sets/documents/faults.js';
import { gistOf, type Sample } from './workload.js';

interface Route {
  readonly method: string;
  readonly path: string;
  readonly accept: string;
  readonly isForm?: boolean;
  textOf(body: string): string;
}

const JSON_TYPE = 'application/json';

const contentOf = (body: string): string =>
  [JSON.parse(body) as Metadata]
    .flat()
    .map((entry) => entry['X-TIKA:content'] ?? '')
    .join('');

/** As tika-python, Open WebUI, paperless-ngx, curl and the web page send them. */
export const ROUTES: readonly Route[] = [
  { method: 'PUT', path: '/rmeta/text', accept: JSON_TYPE, textOf: contentOf },
  { method: 'PUT', path: '/tika/text', accept: '*/*', textOf: contentOf },
  { method: 'POST', path: '/tika/form/text', accept: JSON_TYPE, isForm: true, textOf: contentOf },
  { method: 'PUT', path: '/tika', accept: 'text/plain', textOf: (body) => body },
  {
    method: 'POST',
    path: '/api/extract',
    accept: JSON_TYPE,
    textOf: (body) => allText(JSON.parse(body) as Document),
  },
];

export type Verdict = 'right' | 'wrong' | 'lost' | 'server-error';

export async function judge(
  url: string,
  route: Route,
  sample: Sample,
): Promise<[Verdict, found: string]> {
  const { method, path, accept } = route;
  const disposition = `attachment; filename*=UTF-8''${encodeURIComponent(sample.name)}`;
  const headers = { accept, 'content-disposition': disposition };
  try {
    const response = await fetch(url + path, { method, headers, body: bodyOf(route, sample) });
    const body = Buffer.from(await response.arrayBuffer()).toString();
    if (response.status >= 500) return ['server-error', body];
    const found = response.headers.get('x-weblode-error') ?? gistOf(route.textOf(body));
    return [found === sample.expected ? 'right' : 'wrong', found];
  } catch (error) {
    return ['lost', String((error as Error).cause ?? error)];
  }
}

function bodyOf({ isForm }: Route, { name, bytes }: Sample): Buffer | FormData {
  if (!isForm) return bytes;
  const form = new FormData();
  form.set('upload-file', new Blob([bytes]), name);
  return form;
}
