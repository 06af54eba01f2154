import type { Output } from '../parser.js';
import type { Source } from '../resource.js';
import type { XmlHandler } from '../xml/handler.js';
import { readXml } from '../xml/read.js';
import { decodeSource } from './decode.js';

export const DUBLIN_CORE = /^https?:\/\/purl\.org\/dc\/(?:elements\/1\.[01]|terms)\/?$/;

const DAMAGE = {
  truncated: 'The XML ends before its elements do. The text up to there is kept.',
  malformed: 'The XML is not well-formed. Its text is kept, but may be out of place.',
};

/** Reads a file that is one XML document. Damage becomes a warning. */
export async function readXmlSource(
  source: Source,
  output: Output,
  handler: XmlHandler,
  drain?: () => Promise<void>,
): Promise<void> {
  const { damage } = await readXml(asMarkedUtf8(source, output), handler, { drain });
  if (damage) output.warn(damage, DAMAGE[damage]);
}

export function localName(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}

/** Files that people save often declare no encoding or the wrong one, so we decode them first. */
async function* asMarkedUtf8(source: Source, output: Output): AsyncGenerator<Uint8Array> {
  yield Buffer.from('\ufeff');
  for await (const text of decodeSource(source, output, true)) yield Buffer.from(text);
}
