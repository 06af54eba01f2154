// Embedded OLE objects ([MS-PPT] 2.10.34): whole compound files, usually compressed.
import { constants, createInflate } from 'node:zlib';
import { ExtractError, type Limits, limitExceeded, type Output } from '@weblode/extract-core';
import { openCompoundFile, readWrappedFile } from '@weblode/extract-core/ole2';
import { isDamage } from '../../damage.js';
import { formulaOfObject } from '../../equation/equation.js';
import { createHolding } from '../../package/holding.js';
import { embedFile } from '../compound-document.js';
import { type ArtRecord, findAll, recordsIn } from '../office-art.js';
import type { Objects } from './objects.js';
import { numberAt, stringOf } from './text.js';

const EMBEDDED_OBJECT = 4044;
const OBJECT_ATOM = 4035;
const PROGRAM_ID = 2;

/** Reads the objects that may be formulas. Those that are come by the ids that shapes know them by. */
export async function readFormulas(
  document: readonly ArtRecord[],
  objects: Objects,
  output: Output,
  limits: Limits,
): Promise<{ formulas: Map<number, string>; others: Uint8Array[] }> {
  const formulas = new Map<number, string>();
  const others: Uint8Array[] = [];
  const hold = createHolding(limits);
  // LibreOffice names no program.
  const named = findAll(document, [EMBEDDED_OBJECT]).filter(({ body }) =>
    /^(?:Equation|MathType|$)/i.test(stringOf(recordsIn(body), PROGRAM_ID)),
  );
  await forEachObject(named, objects, output, limits, async (bytes, id) => {
    const formula = await formulaOfObject(bytes);
    if (formula !== undefined) return void formulas.set(id, formula);
    hold(bytes.length);
    others.push(bytes);
  });
  return { formulas, others };
}

/** Embeds the objects that have not been read as formulas. */
export function embedObjects(
  document: readonly ArtRecord[],
  objects: Objects,
  output: Output,
  limits: Limits,
): Promise<void> {
  const all = findAll(document, [EMBEDDED_OBJECT]);
  return forEachObject(all, objects, output, limits, (bytes) => embedObject(bytes, output));
}

export async function embedObject(bytes: Uint8Array, output: Output): Promise<void> {
  const file = await readWrappedFile(await openCompoundFile(bytes));
  await embedFile(file ?? { bytes }, output);
}

async function forEachObject(
  containers: readonly ArtRecord[],
  objects: Objects,
  output: Output,
  limits: Limits,
  use: (bytes: Uint8Array, id: number) => Promise<void>,
): Promise<void> {
  for (const atom of findAll(containers, [OBJECT_ATOM])) {
    const storage = objects.take(numberAt(atom.body, 16));
    if (!storage) continue;
    try {
      const { instance, body } = storage;
      const bytes = instance === 0 ? body : await inflate(body.subarray(4), output, limits);
      await use(bytes, numberAt(atom.body, 8));
    } catch (error) {
      if (!isDamage(error)) throw error;
      output.warn(error.code, 'Skipped a damaged embedded object.');
    }
  }
}

async function inflate(packed: Uint8Array, output: Output, limits: Limits): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    // PowerPoint does not always finish the stream.
    for await (const chunk of createInflate({ finishFlush: constants.Z_SYNC_FLUSH }).end(packed)) {
      output.charge(chunk.length);
      size += chunk.length;
      if (size > limits.maxHeldBytes) throw limitExceeded('maxHeldBytes', limits);
      chunks.push(chunk);
    }
  } catch (cause) {
    if (cause instanceof ExtractError) throw cause;
    throw new ExtractError('malformed', 'An embedded object cannot be unpacked.', { cause });
  }
  return Buffer.concat(chunks);
}
