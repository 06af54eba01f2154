import { ExtractError, type Output, type Source } from '@weblode/extract-core';
import {
  type CompoundStorage,
  type OleObject,
  openCompoundFile,
  readSummary,
  readWrappedFile,
  unwrapOleObject,
} from '@weblode/extract-core/ole2';
import { isDamage } from './damage.js';

const CUT_SHORT = 'The file ends early. Copy or download it again.';

/** Reads what any compound file may have: summary properties, and a file that it merely wraps. */
export function parseCompoundDocument(source: Source, output: Output): Promise<void> {
  return withDocument(source, output, async (root) => {
    const file = await readWrappedFile(root);
    if (file) await embedFile(file, output);
  });
}

/** Opens a compound file and records its properties. If it is cut short, any damage is put down to that. */
export async function withDocument(
  source: Source,
  output: Output,
  read: (root: CompoundStorage) => Promise<void>,
): Promise<void> {
  const root = await openCompoundFile(await source.seekable());
  if (root.isCut) output.warn('truncated', CUT_SHORT);
  for (const [key, value] of await readSummary(root)) output.add(key, value);
  try {
    await read(root);
  } catch (cause) {
    throw root.isCut && isDamage(cause)
      ? new ExtractError('truncated', CUT_SHORT, { cause })
      : cause;
  }
}

/** Reads a stream that the format cannot do without, warning if its end is lost. */
export async function readRequired(
  storage: CompoundStorage,
  name: string,
  output: Output,
): Promise<Uint8Array> {
  const stream = storage.stream(name);
  if (!stream)
    throw new ExtractError('malformed', `The file is damaged: it has no "${name}" stream.`);
  const bytes = await stream.read();
  if (bytes.length === stream.size) return bytes;
  if (bytes.length === 0) throw new ExtractError('truncated', CUT_SHORT);
  output.warn('truncated', CUT_SHORT);
  return bytes;
}

export async function embedObject(storage: CompoundStorage, output: Output): Promise<void> {
  const object = await unwrapOleObject(storage);
  if (object) await embedFile(object, output);
}

/** A packaged file shows as an icon with its name, so the name is part of the text. */
export async function embedFile({ name, bytes }: OleObject, output: Output): Promise<void> {
  if (name) output.element('p', name, { class: 'embedded' });
  await output.embed({ content: bytes, name });
}
