import { ByteStream } from './binary/byte-stream.js';
import { detectSource, startsAsText } from './detection/detect.js';
import { essenceOf, isTextType } from './detection/media-types.js';
import type { DocumentInfo } from './document.js';
import type { ReadOptions } from './engine/options.js';
import { openSource } from './engine/sources.js';
import { ExtractError } from './errors.js';
import { builtInParsers, findParser } from './formats/parsers.js';
import { resolveLimits } from './limits.js';
import type { Parser } from './parser.js';
import { readDocument } from './read-document.js';
import type { Resource } from './resource.js';

export type DetectOptions = Pick<
  ReadOptions,
  'detectors' | 'parsers' | 'language' | 'limits' | 'signal'
>;

export type Identity = Pick<DocumentInfo, 'mime' | 'charset' | 'language'>;

/** Web pages can open with a great deal of script before their first words. */
const SAMPLE_BYTES = 2 ** 20;

/**
 * Names a file's media type as Tika 3 does, or `application/octet-stream` if nothing tells. For
 * text it also gives the charset and language of the first MiB.
 *
 * The type comes from the first 64 KiB, and from the directory of a ZIP or OLE2 file, for which a
 * stream is read to its end. The name and declared type decide only what the bytes leave open.
 */
export async function identify(resource: Resource, options: DetectOptions = {}): Promise<Identity> {
  options.signal?.throwIfAborted();
  const source = await openSource(resource, resolveLimits(options.limits));
  const mime = await detectSource(source, options.detectors);
  const unread = { mime, charset: null, language: null };
  if (!isTextType(mime)) return unread;
  const content = await new ByteStream(source.stream()).readUpTo(SAMPLE_BYTES);
  const sample = { name: source.name, type: source.type, content };
  try {
    const { charset, language } = await readDocument(sample, {
      ...options,
      mime,
      embedded: 'skip',
    });
    return { mime, charset, language };
  } catch (error) {
    if (error instanceof ExtractError) return unread;
    throw error;
  }
}

/**
 * Gives a file's bytes and type if it is plain text, CSV, HTML, XML or the like: a format that
 * holds no other files, and that one of this package's own parsers will read. Of a binary file it
 * reads only the start.
 */
export async function readPlainFormat(
  resource: Resource,
  options: Pick<ReadOptions, 'parsers' | 'mime'>,
): Promise<{ bytes: Uint8Array; mime: string } | null> {
  const source = await openSource(resource, resolveLimits());
  if (!startsAsText(source.head)) return null;
  const mime = essenceOf(options.mime ?? (await detectSource(source)));
  const isPlain = builtInParsers.includes(findParser(mime, options.parsers) as Parser);
  return isPlain ? { bytes: await source.bytes(), mime } : null;
}
