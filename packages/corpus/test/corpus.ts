import { join } from 'node:path';
import { temporaryFolder } from '@weblode/test-support/folders';
import { onTestFinished } from 'vitest';
import { addFiles, openCorpus } from '../src/index.js';

// Starting parsers would be most of the cost of a test. They end by themselves when idle.
const { extractor } = await openCorpus(':memory:', { create: true });

/** An empty corpus that is closed and deleted when the running test ends. */
export async function newCorpus(location = join(temporaryFolder(), 'test.db')) {
  const corpus = await openCorpus(location, { create: true });
  onTestFinished(() => corpus.close());
  return { ...corpus, extractor };
}

/** A corpus of these files, and the folder that their ids start with. */
export async function corpusOfFiles(files) {
  const folder = temporaryFolder(files);
  const corpus = await newCorpus();
  await addFiles(corpus, [folder]);
  return { corpus, folder };
}

export async function collect(rows) {
  const collected = [];
  for await (const row of rows) collected.push(row);
  return collected;
}
