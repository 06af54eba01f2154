import { SoundFeaturesError } from '../errors.js';
import type { Encoding } from './encodings.js';

/** Where a file keeps its interleaved samples. `end` may lie past the end of the file. */
export interface Layout {
  readonly encoding: Encoding;
  readonly channels: number;
  readonly sampleRate: number;
  readonly start: number;
  readonly end: number;
}

export function tagAt(view: DataView, offset: number): string {
  return String.fromCharCode(...[0, 1, 2, 3].map((i) => view.getUint8(offset + i)));
}

/** Finds a chunk's content in a RIFF or IFF file, which differ only in their byte order. */
export function findChunk(
  view: DataView,
  tag: string,
  littleEndian: boolean,
): { start: number; end: number } {
  for (let start = 20; start <= view.byteLength; ) {
    const size = view.getUint32(start - 4, littleEndian);
    if (tagAt(view, start - 8) === tag) return { start, end: start + size };
    start += size + (size % 2) + 8;
  }
  throw new SoundFeaturesError('malformed', `The sound file has no "${tag}" chunk.`);
}
