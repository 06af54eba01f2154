import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import {
  CategorizeError,
  type Categorizer,
  loadCategorizer,
  type Settings,
} from '@weblode/categorize';
import { readBytes } from '@weblode/records';
import { CorpusError } from '../errors.js';
import { writeWhole } from '../files/write-whole.js';

/** Any of the `wanted` settings that is given must be the model's own. */
export async function readModel(path: string, wanted: Partial<Settings>): Promise<Categorizer> {
  const json = await text(readBytes(path));
  const categorizer = await loadCategorizer(parsed(json)).catch((cause) => {
    if (!(cause instanceof CategorizeError)) throw cause;
    throw new CategorizeError(cause.code, `${path}: ${cause.message}`, { cause });
  });
  for (const [name, value] of Object.entries(categorizer.settings)) {
    const other = wanted[name as keyof Settings];
    if (other === undefined || other === value) continue;
    throw new CorpusError(
      'invalid-option',
      `${path} was learned with different settings: ${name} is ${value}, not ${other}. Leave that option out, or learn again.`,
    );
  }
  return categorizer;
}

/** Writes JSON, gzipped if the name ends in `.gz`. A failure leaves any earlier file whole. */
export async function writeModel(path: string, categorizer: Categorizer): Promise<void> {
  const json = JSON.stringify(categorizer);
  await writeWhole(path, path.endsWith('.gz') ? gzipSync(json) : json);
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return null;
  }
}
