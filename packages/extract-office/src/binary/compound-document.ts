import { ExtractError, type Output, type Source } from '@weblode/extract-core';
import {
  type CompoundStorage,
  openCompoundFile,
  readSummary,
  readWrappedFile,
  unwrapOleObject,
} from '@weblode/extract-core/containers';

/** Reads what any compound file may have: summary properties, and a file that it merely wraps. */
export async function parseCompoundDocument(source: Source, output: Output): Promise<void> {
  const file = await readWrappedFile(await openDocument(source, output));
  if (file) await output.embed({ content: file.bytes, name: file.name });
}

/** Opens a compound file and records its summary properties. */
export async function openDocument(source: Source, output: Output): Promise<CompoundStorage> {
  const root = await openCompoundFile(await source.seekable());
  for (const [key, value] of await readSummary(root)) output.add(key, value);
  return root;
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
  if (bytes.length < stream.size) {
    const message = `The "${name}" stream ends early. Copy or download the file again.`;
    if (bytes.length === 0) throw new ExtractError('truncated', message);
    output.warn('truncated', message);
  }
  return bytes;
}

export async function embedObject(storage: CompoundStorage, output: Output): Promise<void> {
  const object = await unwrapOleObject(storage);
  if (object) await output.embed({ content: object.bytes, name: object.name });
}
