import { posix } from 'node:path';

/** File systems take 255 bytes, and a number may be added. */
const MAX_SEGMENT_BYTES = 240;
const MAX_DEPTH = 12;
const FORBIDDEN = /[\p{Cc}<>:"|?*]/gu;

/**
 * Turns the names of embedded files into relative paths that cannot lead out of the folder they
 * are unpacked in, nor land on one another, whatever the file system's view of letter case.
 */
export class EntryNames {
  readonly #files: Set<string>;
  readonly #folders = new Set<string>();
  readonly #nextNumbers = new Map<string, number>();

  constructor(reserved: readonly string[] = []) {
    this.#files = new Set(reserved.map(keyOf));
  }

  claim(name: string): string {
    const segments = name
      .replace(/^[a-z]:(?=[\\/])/i, '')
      .split(/[\\/]/)
      .map(harmless);
    const [file = 'embedded', ...folders] = segments.filter(Boolean).reverse().slice(0, MAX_DEPTH);
    let path = '';
    for (const folder of folders.reverse()) {
      path += folder;
      while (this.#files.has(keyOf(path))) path += '_';
      this.#folders.add(keyOf(path));
      path += '/';
    }
    const claimed = this.#firstFree(path + file);
    this.#files.add(keyOf(claimed));
    return claimed;
  }

  #firstFree(wanted: string): string {
    const extension = posix.extname(wanted);
    const stem = wanted.slice(0, wanted.length - extension.length);
    let number = this.#nextNumbers.get(keyOf(wanted)) ?? 2;
    let path = wanted;
    while (this.#files.has(keyOf(path)) || this.#folders.has(keyOf(path))) {
      path = `${stem}-${number++}${extension}`;
    }
    this.#nextNumbers.set(keyOf(wanted), number);
    return path;
  }
}

function harmless(segment: string): string {
  if (/^[. ]*$/.test(segment)) return '';
  const bytes = Buffer.from(segment.replace(FORBIDDEN, '_'));
  // The end is kept, since it has the extension.
  return bytes
    .subarray(-MAX_SEGMENT_BYTES)
    .toString()
    .replace(/^\uFFFD+(?=.)/, '');
}

function keyOf(path: string): string {
  return path.normalize().toLowerCase();
}
