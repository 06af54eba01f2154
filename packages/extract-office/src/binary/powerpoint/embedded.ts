// Embedded OLE objects ([MS-PPT] 2.10.34): whole compound files, usually compressed.
import { constants, createInflate } from 'node:zlib';
import { ExtractError, type Limits, limitExceeded, type Output } from '@weblode/extract-core';
import { openCompoundFile, readWrappedFile } from '@weblode/extract-core/ole2';
import { isDamage } from '../../damage.js';
import { embedFile } from '../compound-document.js';
import { type ArtRecord, findAll } from '../office-art.js';
import type { Objects } from './objects.js';
import { numberAt } from './text.js';

const EMBEDDED_OBJECT = 4044;
const OBJECT_ATOM = 4035;

export async function embedObjects(
  document: readonly ArtRecord[],
  objects: Objects,
  output: Output,
  limits: Limits,
): Promise<void> {
  for (const atom of findAll(findAll(document, [EMBEDDED_OBJECT]), [OBJECT_ATOM])) {
    const storage = objects.take(numberAt(atom.body, 16));
    if (!storage) continue;
    try {
      const bytes =
        storage.instance === 0
          ? storage.body
          : await inflate(storage.body.subarray(4), output, limits);
      const file = await readWrappedFile(await openCompoundFile(bytes));
      await embedFile(file ?? { bytes }, output);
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
