import {
  ExtractError,
  isDamage,
  type Output,
  type Parse,
  type ParseContext,
} from '@weblode/extract-core';
import { decodeLatin1 } from '@weblode/extract-core/binary';
import {
  type CompoundStorage,
  isCompoundFile,
  type OleObject,
  openCompoundFile,
  readSummary,
  readWrappedFile,
  unwrapOleObject,
} from '@weblode/extract-core/ole2';
import { damaged } from '../damage.js';

const CUT_SHORT = 'The file ends early. Copy or download it again.';

/** Reads a compound file that merely wraps another. Any other is of a format that we cannot read. */
export const parse: Parse = compoundParser(async (root, output) => {
  const file = await readWrappedFile(root);
  if (file) return embedFile(file, output);
  if (root.isCut) throw new ExtractError('truncated', CUT_SHORT);
  const program = await readProgramName(root);
  throw new ExtractError(
    'unsupported-type',
    `No parser reads this kind of OLE2 compound file (${program}). Convert it to a supported format.`,
  );
});

/** The name that the file gives its own format ([MS-OLEDS] 2.3.8), or else its first streams. */
async function readProgramName(root: CompoundStorage): Promise<string> {
  const stream = await readIfPresent(root, '\x01CompObj');
  const stated = /^[ -~]+/.exec(decodeLatin1(stream.subarray(32, 132)))?.[0];
  const names = [...root.streams, ...root.storages]
    .map(({ name }) => name)
    .filter((name) => name > ' ');
  return stated ?? `with the streams ${JSON.stringify(names.slice(0, 3))}`;
}

/**
 * Makes the parser of a format that lies in a compound file, whose properties it records. If that is
 * cut short, any damage is put down to it. Before there were such files, a document was `bareStream` alone.
 */
export function compoundParser(
  read: (root: CompoundStorage, output: Output, context: ParseContext) => Promise<void>,
  bareStream?: string,
): Parse {
  return async (source, output, context) => {
    const isBare = bareStream !== undefined && !isCompoundFile(source.head);
    const root = isBare
      ? storageWith(bareStream, await source.bytes())
      : await openCompoundFile(await source.seekable());
    if (root.isCut) output.warn('truncated', CUT_SHORT);
    for (const [key, value] of await readSummary(root)) output.add(key, value);
    await read(root, output, context).catch((cause: unknown): never => {
      throw root.isCut && isDamage(cause)
        ? new ExtractError('truncated', CUT_SHORT, { cause })
        : cause;
    });
  };
}

function storageWith(name: string, bytes: Uint8Array): CompoundStorage {
  const only = { name, size: bytes.length, read: async () => bytes };
  const stream: CompoundStorage['stream'] = (wanted) => (wanted === name ? only : undefined);
  return { name, isCut: false, streams: [only], storages: [], stream, storage: () => undefined };
}

export async function readIfPresent(storage: CompoundStorage, name: string): Promise<Uint8Array> {
  return (await storage.stream(name)?.read()) ?? new Uint8Array();
}

/** Reads a stream that the format cannot do without, warning if its end is lost. */
export async function readRequired(
  storage: CompoundStorage,
  name: string,
  output: Output,
): Promise<Uint8Array> {
  const stream = storage.stream(name);
  if (!stream) throw damaged('file', `it has no "${name}" stream`);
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
