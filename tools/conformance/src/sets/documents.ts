import { createExtractorPool } from '@weblode/extractors';
import { readJsonLines } from '../data.js';
import type { Score } from '../score.js';
import { type Expected, faultsOf, readWithLibrary } from './documents/faults.js';

const TARGET = 204;

/** `DOCUMENTS=pdf,ole2` scores only those families, and with no target. */
export async function score(): Promise<Score[]> {
  const families = process.env.DOCUMENTS?.split(',');
  const samples = readJsonLines<Expected>('documents', 'expected.jsonl').filter(
    ({ family }) => families?.includes(family) ?? true,
  );
  const pool = createExtractorPool({ size: 1 });
  const details: string[] = [];
  for (const sample of samples) {
    const faults = faultsOf(await readWithLibrary(pool, sample), sample);
    if (faults.length > 0) details.push(`${sample.family} ${sample.file}: ${faults.join('; ')}`);
  }
  await pool.close();
  const name = `text, type and metadata all right, of ${samples.length}`;
  const value = samples.length - details.length;
  return [{ name, value, atLeast: families ? undefined : TARGET, details }];
}
