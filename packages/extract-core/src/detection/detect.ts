import type { Detector } from '../parser.js';
import type { Source } from '../resource.js';
import { hintedTypes } from './hints.js';
import { sniffMarkup } from './markup.js';
import { essenceOf, isTextType, UNKNOWN_TYPE } from './media-types.js';
import { matchSignature, OLE2_TYPE } from './signatures.js';
import { detectTextType, isText, readTextHead } from './text-types.js';

/** Names a file's type: by its first bytes, then by a look inside containers, then by its hints. */
export async function detectSource(
  source: Source,
  detectors: readonly Detector[] = [],
): Promise<string> {
  for (const detector of detectors) {
    const type = await detector(source);
    if (type) return essenceOf(type);
  }
  const signed = matchSignature(source.head);
  if (signed === 'application/zip') return (await import('./zip-types.js')).detectZipType(source);
  if (signed === OLE2_TYPE) return (await import('./ole2-types.js')).detectOle2Type(source);
  if (signed === 'video/mp4' && (await hintedTypes(source)).includes('audio/mp4'))
    return 'audio/mp4';
  return signed ?? detectUnsigned(source);
}

/** Whether a file's first bytes are text with no signature of another format, such as RTF. */
export function startsAsText(head: Uint8Array): boolean {
  return matchSignature(head) === null && isText(readTextHead(head));
}

async function detectUnsigned(source: Source): Promise<string> {
  const hints = await hintedTypes(source);
  if (source.head.length === 0) return hints[0] ?? 'text/plain';
  const start = readTextHead(source.head);
  if (sniffMarkup(start)?.certain || isText(start, hints.some(isTextType))) {
    return detectTextType(start, hints, essenceOf(source.type ?? ''));
  }
  const binaryHint = hints.find((hint) => !isTextType(hint));
  return (await matchRareSignature(source.head)) ?? binaryHint ?? UNKNOWN_TYPE;
}

/** Formats that we name but do not read are left to a library, loaded only when one turns up. */
async function matchRareSignature(head: Uint8Array): Promise<string | null> {
  const { fileTypeFromBuffer } = await import('file-type');
  const match = await fileTypeFromBuffer(head).catch((): undefined => undefined);
  return match ? essenceOf(match.mime) : null;
}
