import { lazyParser, type Parser } from '@weblode/extract-core';
import type { Codec } from './codecs/index.js';
/** The parsers of archives and compressed files. Each imports its code when the first file needs it. */
export const archiveParsers: readonly Parser[] = [
  lazyParser('zip', ['application/zip'], () => import('./zip/parse.js')),
  lazyParser('tar', ['application/x-tar'], () => import('./tar.js')),
  lazyParser('7z', ['application/x-7z-compressed'], () => import('./seven-zip/parse.js')),
  lazyParser('rar', ['application/x-rar-compressed'], () => import('./rar.js')),
  compressed('gzip', 'application/gzip'),
  compressed('bzip2', 'application/x-bzip2'),
  compressed('xz', 'application/x-xz'),
  compressed('zstd', 'application/zstd'),
];

function compressed(codec: Codec, type: string): Parser {
  return lazyParser(codec, [type], async () =>
    (await import('./compressed-file.js')).parserOf(codec),
  );
}
