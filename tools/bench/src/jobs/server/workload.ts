import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createExtractorPool, ExtractError, type ExtractorPool } from '@weblode/extractors';
import { dataPath, readJsonLines } from '../../../../conformance/src/data.js';
import { allText } from '../../../../conformance/src/sets/documents/faults.js';

const ONE_DAMAGED_IN = 10;

export interface Sample {
  name: string;
  bytes: Buffer;
  /** What the library makes of it: the gist of its text, or the code of its error. */
  expected: string;
}

/** A fingerprint of a text's words. Their order is left out, since routes place attachments differently. */
export function gistOf(text: string): string {
  return hash('sha1', text.split(/\s+/).filter(Boolean).sort().join(' '));
}

/** The documents set over and over. Every tenth is damaged, each in a way of its own. */
export async function prepareWorkload(count: number): Promise<Sample[]> {
  const pool = createExtractorPool();
  const files = readJsonLines<{ file: string }>('documents', 'expected.jsonl');
  const whole = await Promise.all(
    files.map(({ file }) =>
      sampleOf(pool, file, readFileSync(dataPath('documents', 'files', file))),
    ),
  );
  const samples = Array.from({ length: count }, (_, i) => {
    const sample = whole[numberFrom(`file ${i}`, whole.length)];
    return i % ONE_DAMAGED_IN ? sample : sampleOf(pool, sample.name, damaged(sample.bytes, i));
  });
  return Promise.all(samples).finally(() => pool.close());
}

async function sampleOf(pool: ExtractorPool, name: string, bytes: Buffer): Promise<Sample> {
  try {
    const document = await pool.extract(bytes, { name, language: false });
    return { name, bytes, expected: gistOf(allText(document)) };
  } catch (error) {
    if (!(error instanceof ExtractError)) throw error;
    return { name, bytes, expected: error.code };
  }
}

/** Cut short, with a run of zeros, or with scattered wrong bytes. */
function damaged(original: Buffer, seed: number): Buffer {
  const bytes = Buffer.from(original);
  const place = (n: number): number => numberFrom(`place ${seed} ${n}`, bytes.length);
  const kind = numberFrom(`kind ${seed}`, 3);
  if (kind === 0) return bytes.subarray(0, place(0));
  if (kind === 1) return bytes.fill(0, place(0), Math.min(bytes.length, place(0) + 2048));
  for (let n = 0; n < 32; n++) bytes[place(n)] ^= 0xff;
  return bytes;
}

function numberFrom(seed: string, bound: number): number {
  return hash('sha1', seed, 'buffer').readUInt32BE() % bound;
}
