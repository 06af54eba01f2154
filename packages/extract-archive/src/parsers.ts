import { lazyParser, type Parse, type Parser } from '@weblode/extract-core';
import type { Decompress } from './byte-stream.js';

/** The parsers of archives and compressed files. Each imports its code when the first file needs it. */
export const archiveParsers: readonly Parser[] = [
  lazyParser('zip', ['application/zip'], async () => (await import('./zip/parse.js')).parseZip),
  lazyParser('tar', ['application/x-tar'], async () => (await import('./tar.js')).parseTar),
  lazyParser(
    '7z',
    ['application/x-7z-compressed'],
    async () => (await import('./seven-zip/parse.js')).parseSevenZip,
  ),
  lazyParser(
    'rar',
    ['application/x-rar-compressed'],
    async () => (await import('./rar.js')).parseRar,
  ),
  compressed('gzip', 'application/gzip', async () => (await import('./codecs/gzip.js')).gunzip),
  compressed(
    'bzip2',
    'application/x-bzip2',
    async () => (await import('./codecs/bzip2.js')).bunzip2,
  ),
  compressed('xz', 'application/x-xz', async () => (await import('./codecs/xz.js')).unxz),
  compressed('zstd', 'application/zstd', async () => (await import('./codecs/zstd.js')).unzstd),
];

function compressed(name: string, type: string, load: () => Promise<Decompress>): Parser {
  return lazyParser(name, [type], async (): Promise<Parse> => {
    const { compressedFileParser } = await import('./compressed-file.js');
    return compressedFileParser(await load());
  });
}
