// "7z Format description": the FilesInfo structure.
import { type Limits, limitExceeded } from '@weblode/extract-core';
import { decodeUtf16 } from '@weblode/extract-core/binary';
import { Fields } from './fields.js';
import { END } from './streams.js';

const EMPTY_STREAM = 0x0e;
const EMPTY_FILE = 0x0f;
const NAMES = 0x11;
const MODIFIED = 0x14;

export interface ListedFile {
  readonly name: string;
  readonly modified: Date | undefined;
  /** Files with data take the substreams in order. */
  readonly hasData: boolean;
}

/** The files of the archive, without its folders. */
export function readFiles(fields: Fields, limits: Limits): ListedFile[] {
  const count = fields.count();
  if (count > limits.maxEntries) throw limitExceeded('maxEntries', limits);
  const properties = new Map<number, Fields>();
  while (!fields.accept(END))
    properties.set(fields.number(), new Fields(fields.take(fields.number())));

  const lacksData = properties.get(EMPTY_STREAM)?.flags(count) ?? [];
  const isEmptyFile = properties.get(EMPTY_FILE)?.flags(lacksData.filter(Boolean).length) ?? [];
  const names = decodeUtf16(properties.get(NAMES)?.bytes.subarray(1) ?? new Uint8Array(0)).split(
    '\0',
  );
  const times = readTimes(properties.get(MODIFIED), count);
  const files: ListedFile[] = [];
  for (let i = 0, empties = 0; i < count; i++) {
    if (lacksData[i] && !isEmptyFile[empties++]) continue;
    files.push({
      name: (names[i] ?? '').replaceAll('\\', '/'),
      modified: times[i],
      hasData: !lacksData[i],
    });
  }
  return files;
}

function readTimes(fields: Fields | undefined, count: number): (Date | undefined)[] {
  if (!fields) return [];
  const defined = fields.defined(count);
  fields.expect(0);
  return defined.map((isDefined) => (isDefined ? fields.fileTime() : undefined));
}
