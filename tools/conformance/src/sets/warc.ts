import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type ExportedDocument, exportDocuments, openCorpus } from '@weblode/corpus';
import { importFiles } from '@weblode/corpus/import';
import { dataPath } from '../data.js';
import type { Score } from '../score.js';

/** What each file holds, as its publishers' headers and pages have it: `id | type | title`. */
const EXPECTED: Record<string, string[]> = {
  'example.warc.gz': ['http://example.com/ | text/html | Example Domain'],
  'example-iana.org-chunked.warc': [
    'http://www.iana.org/ | text/html | Internet Assigned Numbers Authority',
  ],
  // Of three responses, two have one URL.
  'post-test.warc.gz': [
    'http://httpbin.org/post | application/json | ',
    'http://httpbin.org/post?foo=bar | application/json | ',
  ],
};

export async function score(): Promise<Score[]> {
  const details: string[] = [];
  for (const [file, expected] of Object.entries(EXPECTED)) {
    const documents = await documentsOf(dataPath('warc', file));
    const found = documents.map(({ id, mime, title }) => `${id} | ${mime} | ${title ?? ''}`);
    if (found.join() !== expected.join()) details.push(`${file}: ${found.join('; ')}`);
  }
  const files = Object.keys(EXPECTED).length;
  return [
    { name: 'WARC files imported exactly', value: files - details.length, atLeast: files, details },
  ];
}

async function documentsOf(path: string): Promise<ExportedDocument[]> {
  const folder = await mkdtemp(join(tmpdir(), 'weblode-warc-'));
  const corpus = await openCorpus(join(folder, 'weblode.db'), { create: true });
  try {
    await importFiles(corpus, [path]);
    const documents: ExportedDocument[] = [];
    for await (const document of exportDocuments(corpus)) documents.push(document);
    return documents;
  } finally {
    await corpus.close();
    await rm(folder, { recursive: true });
  }
}
