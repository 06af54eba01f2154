import { readFile } from 'node:fs/promises';
import { createExtractorPool, type Metadata } from '@weblode/extractors';
import { startServer } from '@weblode/server';
import { dataPath, readJsonLines } from '../data.js';
import type { Score } from '../score.js';
import {
  collapse,
  type Expected,
  faultsOf,
  type Outcome,
  readWithLibrary,
} from './documents/faults.js';
import { outcomeOfEntries } from './tika/rmeta.js';

/** Scores /rmeta/text on the documents set, which must go just as it does for the library. */
export async function score(): Promise<Score[]> {
  const samples = readJsonLines<Expected>('documents', 'expected.jsonl');
  await using server = await startServer({ port: 0, tikaOnly: true });
  const pool = createExtractorPool({ size: 1 });
  const right = { served: 0, library: 0 };
  const differing: string[] = [];
  for (const sample of samples) {
    const [served, library] = await Promise.all([
      readWithServer(server.url, sample),
      readWithLibrary(pool, sample),
    ]);
    if (faultsOf(served, sample).length === 0) right.served++;
    if (faultsOf(library, sample).length === 0) right.library++;
    if (gistOf(served) !== gistOf(library)) differing.push(sample.file);
  }
  await pool.close();
  return [
    {
      name: `/rmeta/text: text, type and metadata all right, of ${samples.length}`,
      value: right.served,
      atLeast: right.library,
    },
    {
      name: "files whose type, text or error differs from the library's",
      value: differing.length,
      atMost: 0,
      details: differing,
    },
  ];
}

async function readWithServer(url: string, { file }: Expected): Promise<Outcome> {
  const response = await fetch(`${url}/rmeta/text`, {
    method: 'PUT',
    body: await readFile(dataPath('documents', 'files', file)),
    headers: { 'content-disposition': `attachment; filename*=UTF-8''${encodeURIComponent(file)}` },
  });
  return outcomeOfEntries((await response.json()) as Metadata[]);
}

function gistOf(outcome: Outcome): string {
  return `${outcome.mime} ${'code' in outcome ? outcome.code : collapse(outcome.text)}`;
}
