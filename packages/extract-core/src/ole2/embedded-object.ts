// How OLE wraps one document inside another ([MS-OLEDS] 2.3).

import { ByteReader, bufferOf } from '../binary/byte-reader.js';
import { decodeCodePage, WESTERN_CODE_PAGE } from '../binary/code-page.js';
import { unlessDamaged } from '../errors.js';
import type { CompoundStorage } from './compound-file.js';

export interface OleObject {
  /** The file's name, where the wrapper kept it. */
  readonly name?: string;
  readonly bytes: Uint8Array;
}

/** Streams that hold a whole file: Office Open XML, OpenDocument, and PDF among others. */
const FILE_STREAMS = ['Package', 'package_stream', 'CONTENTS'];
const PACKAGER_SIGNATURE = 2;
const PACKAGER_EMBEDDED_FILE = 3;

/**
 * Returns the file inside an embedded OLE object. An object that is itself a compound document,
 * such as a worksheet, is written out as one. A link or a bare preview gives undefined.
 */
export async function unwrapOleObject(storage: CompoundStorage): Promise<OleObject | undefined> {
  const file = await readWrappedFile(storage);
  if (file) return file;
  // A name that begins with a control character belongs to OLE itself, not to the document.
  if (storage.storages.length === 0 && storage.streams.every(({ name }) => name < ' '))
    return undefined;
  return { bytes: await buildCompoundFile(await streamsUnder(storage, '')) };
}

export type StreamsByPath = [path: string, bytes: Uint8Array][];

async function streamsUnder(folder: CompoundStorage, path: string): Promise<StreamsByPath> {
  const found: StreamsByPath = [];
  for (const { name, read } of folder.streams) found.push([`${path}/${name}`, await read()]);
  for (const inner of folder.storages)
    for (const stream of await streamsUnder(inner, `${path}/${inner.name}`)) found.push(stream);
  return found;
}

export async function buildCompoundFile(streams: StreamsByPath): Promise<Uint8Array> {
  const { default: cfb } = await import('cfb');
  const file = cfb.utils.cfb_new();
  // `unsafe` skips a search of the whole directory for a name that we know to be new.
  for (const [path, bytes] of streams)
    cfb.utils.cfb_add(file, path, bufferOf(bytes), { unsafe: true });
  return cfb.write(file, { type: 'buffer' });
}

/** Returns the file that a storage holds whole in one stream, if it is such a wrapper. */
export async function readWrappedFile(storage: CompoundStorage): Promise<OleObject | undefined> {
  const native = await storage.stream('\x01Ole10Native')?.read();
  if (native) return unwrapNativeData(native.subarray(4));
  for (const name of FILE_STREAMS) {
    const bytes = await storage.stream(name)?.read();
    if (bytes) return { bytes };
  }
  return undefined;
}

/** Unpacks OLE 1.0 native data: a file wrapped by Object Packager, or else the bytes as they are. */
export function unwrapNativeData(data: Uint8Array): OleObject {
  return unlessDamaged(() => readPackagedFile(new ByteReader(data))) ?? { bytes: data };
}

function readPackagedFile(reader: ByteReader): OleObject | undefined {
  if (reader.u16() !== PACKAGER_SIGNATURE) return undefined;
  const label = decodeCodePage(reader.takeUntilZero(), WESTERN_CODE_PAGE);
  const path = decodeCodePage(reader.takeUntilZero(), WESTERN_CODE_PAGE);
  if (reader.skip(2).u16() !== PACKAGER_EMBEDDED_FILE)
    return { name: label, bytes: new Uint8Array() };
  reader.take(reader.u32()); // The temporary path.
  const bytes = reader.take(reader.u32());
  const name = readUnicodeLabel(reader) || label || path;
  return { name: name.split(/[\\/]/).at(-1), bytes };
}

/** Newer packagers repeat the temporary path, the label and the path in UTF-16. */
function readUnicodeLabel(reader: ByteReader): string | undefined {
  if (reader.remaining < 4) return undefined;
  const pathSize = reader.u32() * 2;
  if (reader.remaining < pathSize + 4) return undefined;
  const length = reader.skip(pathSize).u32();
  return reader.remaining < length * 2 ? undefined : reader.utf16(length);
}
