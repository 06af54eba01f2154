// PDFium does not expose XMP. But a stream is never inside another, so it can be found in the bytes.
import { inflateSync } from 'node:zlib';

const MAX_PACKET_SIZE = 2 ** 22;
const MAX_DICTIONARY_SIZE = 2048;
const MAX_CANDIDATES = 200;

interface IndirectObject {
  readonly number: string;
  readonly dictionary: string;
  /** Where its stream starts, if it has one. */
  readonly data: number | null;
}

/**
 * The document's own XMP packet, as opposed to that of a picture or a font in it; null if there
 * is none or it is encrypted. Updates are appended to a file, so the search runs from the end.
 */
export function findXmp(file: Buffer): Buffer | null {
  const objects = [...objectsMentioning(file, '/Metadata')];
  const catalogue = objects.find(({ dictionary }) => /\/Type\s*\/Catalog/.test(dictionary));
  const wanted = catalogue && /\/Metadata\s+(\d+)/.exec(catalogue.dictionary)?.[1];
  for (const { number, dictionary, data } of objects) {
    if (data === null || !/\/Type\s*\/Metadata/.test(dictionary) || (wanted && number !== wanted))
      continue;
    const packet = readStream(file, data, dictionary);
    // If the catalogue is compressed, the packet has to say for itself that it describes a PDF.
    if (packet?.includes('rdf:RDF') && (wanted || describesPdf(packet))) return packet;
  }
  return null;
}

function describesPdf(packet: Buffer): boolean {
  return ['application/pdf', 'pdf:Producer', 'pdfaid:'].some((sign) => packet.includes(sign));
}

function* objectsMentioning(file: Buffer, name: string): Generator<IndirectObject> {
  let at = file.length;
  for (let left = MAX_CANDIDATES; left > 0 && at > 0; left--) {
    at = file.lastIndexOf(name, at - 1, 'latin1');
    if (at < 0) return;
    const before = file.toString('latin1', Math.max(0, at - MAX_DICTIONARY_SIZE), at);
    const opening = [...before.matchAll(/(\d{1,10})\s+\d{1,5}\s+obj\b/g)].at(-1);
    const after = file.toString('latin1', at, at + MAX_DICTIONARY_SIZE);
    const closing = /endobj|stream\r?\n?/.exec(after);
    if (!opening || !closing) continue;
    yield {
      number: opening[1],
      dictionary: before.slice(opening.index) + after.slice(0, closing.index),
      data: closing[0] === 'endobj' ? null : at + closing.index + closing[0].length,
    };
  }
}

function readStream(file: Buffer, start: number, dictionary: string): Buffer | null {
  const rest = file.subarray(start, start + MAX_PACKET_SIZE);
  if (!dictionary.includes('/FlateDecode'))
    return rest.subarray(0, Math.max(0, rest.indexOf('endstream')));
  try {
    return inflateSync(rest, { maxOutputLength: MAX_PACKET_SIZE });
  } catch {
    return null;
  }
}
