import { rename, rm, writeFile } from 'node:fs/promises';
import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import {
  CategorizeError,
  type Categorizer,
  loadCategorizer,
  type Settings,
} from '@weblode/categorize';
import { CorpusError } from '../errors.js';
import { readBytes } from '../tables/index.js';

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
  const draft = `${path}.${process.pid}.tmp`;
  try {
    await writeFile(draft, path.endsWith('.gz') ? gzipSync(json) : json);
    await rename(draft, path);
  } catch (cause) {
    await rm(draft, { force: true }).catch(() => {});
    const reason = (cause as Error).message.replace(/^E[A-Z]+: |, .*/g, '');
    throw new CorpusError('unreadable-file', `Cannot write ${path}: ${reason}.`, { cause });
  }
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return null;
  }
}
