import { ExtractError, type Output, type Source } from '@weblode/extract-core';
import {
  type CompoundStorage,
  type OleObject,
  openCompoundFile,
  readSummary,
  readWrappedFile,
  unwrapOleObject,
} from '@weblode/extract-core/ole2';
import { isDamage } from '../damage.js';

const CUT_SHORT = 'The file ends early. Copy or download it again.';

/** Reads a compound file that merely wraps another. Any other is of a format that we cannot read. */
export function parseCompoundDocument(source: Source, output: Output): Promise<void> {
  return withDocument(source, output, async (root) => {
    const file = await readWrappedFile(root);
    if (file) return embedFile(file, output);
    if (root.isCut) throw new ExtractError('truncated', CUT_SHORT);
    const program = await readProgramName(root);
    throw new ExtractError(
      'unsupported-type',
      `No parser reads this kind of OLE2 compound file (${program}). Convert it to a supported format.`,
    );
  });
}

/** The name that the file gives its own format ([MS-OLEDS] 2.3.8), or else its first streams. */
async function readProgramName(root: CompoundStorage): Promise<string> {
  const stream = (await root.stream('\x01CompObj')?.read()) ?? [];
  const stated = /^[ -~]+/.exec(Buffer.from(stream).toString('latin1', 32, 132))?.[0];
  const names = [...root.streams, ...root.storages]
    .map(({ name }) => name)
    .filter((name) => name > ' ');
  return stated ?? `with the streams ${JSON.stringify(names.slice(0, 3))}`;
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
