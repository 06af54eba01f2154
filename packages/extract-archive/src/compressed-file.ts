import type { Parse } from '@weblode/extract-core';
import { bufferOf } from '@weblode/extract-core/binary';
import { readGzipName } from './codecs/gzip.js';
import { type Codec, unpack } from './codecs/index.js';
import { charged, EntryWriter } from './entries.js';

/** The parser of a format that holds one compressed file, which becomes an embedded document. */
export function parserOf(codec: Codec): Parse {
  return async (source, output, { limits }) => {
    const stored = codec === 'gzip' ? readGzipName(bufferOf(source.head)) : '';
    const content = charged(unpack(codec, source.stream(), limits), output);
    const entries = new EntryWriter(output);
    await entries.write({ name: stored || innerName(source.name ?? ''), content });
    entries.finish();
  };
}

/** The name that unpacking would give: it is the inner file's only hint. */
function innerName(outer: string): string {
  const path = outer.includes('://') ? outer.split(/[?#]/, 1)[0] : outer;
  return path
    .slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1)
    .replace(/\.t(?:gz|bz2?|xz|zst)$/i, '.tar')
    .replace(/\.(svg|em|wm)z$/i, (_, kind: string): string =>
      kind.length === 2 ? `.${kind}f` : `.${kind}`,
    )
    .replace(/\.(?:gz|gzip|bz2?|xz|zstd?)$/i, '');
}
