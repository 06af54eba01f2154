import type { Output, Parse } from '../parser.js';
import type { Source } from '../resource.js';
import type { XmlAttributes, XmlHandler } from '../xml/names.js';
import { readXml } from '../xml/read.js';
import { decodeSource } from './text.js';

const DUBLIN_CORE_KEYS = new Map([
  ...'title subject creator description publisher contributor type format identifier language rights'
    .split(' ')
    .map((name) => [name, `dc:${name}`] as const),
  ['date', 'dcterms:created'],
  ['created', 'dcterms:created'],
  ['modified', 'dcterms:modified'],
]);

/** A catalogue has Dublin Core for each of its records; the first few describe it well enough. */
const MAX_FIELDS = 200;
const MAX_FIELD_LENGTH = 16 * 1024;
const WEB_NAMESPACE = /^http:\/\/www\.w3\.org\/(?:2000\/svg|1999\/xhtml)$/;

interface Field {
  readonly key: string;
  readonly depth: number;
  value: string;
}

/** Reads XML of any vocabulary: a paragraph for each element with text, and its Dublin Core. */
export const parse: Parse = (source, output) => readXmlSource(source, output, new XmlText(output));

class XmlText implements XmlHandler {
  readonly #output: Output;
  #depth = 0;
  /** The depth of the element whose text began the open paragraph. Deeper ones run inline. */
  #paragraphDepth: number | null = null;
  #codeDepth: number | null = null;
  #field: Field | null = null;
  #fieldCount = 0;
  #lastText = '';
  #isAfterTag = false;

  constructor(output: Output) {
    this.#output = output;
  }

  start(name: string, _: XmlAttributes, namespace: string): void {
    const depth = ++this.#depth;
    const local = localName(name);
    this.#isAfterTag = true;
    if ((local === 'style' || local === 'script') && WEB_NAMESPACE.test(namespace)) {
      this.#codeDepth ??= depth;
    }
    const key = DUBLIN_CORE_KEYS.get(local);
    if (key && DUBLIN_CORE.test(namespace) && this.#fieldCount++ < MAX_FIELDS) {
      this.#field ??= { key, depth, value: '' };
    }
  }

  text(text: string): void {
    if (this.#codeDepth !== null) return;
    if (this.#field && this.#field.value.length < MAX_FIELD_LENGTH) this.#field.value += text;
    if (this.#paragraphDepth === null) {
      if (!text.trim()) return;
      this.#paragraphDepth = this.#depth;
      this.#output.start('p');
    } else if (this.#isAfterTag && /^[\p{L}\p{N}]{2}$/u.test(this.#lastText.slice(-1) + text[0])) {
      // With no schema to say that a tag lies within a word, it is safer to part the words.
      this.#output.text(' ');
    }
    this.#output.text(text);
    this.#lastText = text;
    this.#isAfterTag = false;
  }

  end(): void {
    const depth = this.#depth--;
    this.#isAfterTag = true;
    if (this.#codeDepth === depth) this.#codeDepth = null;
    if (this.#field) this.#endValue(this.#field, depth);
    if (this.#paragraphDepth !== depth) return;
    this.#paragraphDepth = null;
    this.#output.end();
  }

  /** A field's children, such as the items of an RDF bag, are a value each. */
  #endValue(field: Field, depth: number): void {
    this.#output.add(field.key, field.value.replace(/\s+/g, ' '));
    field.value = '';
    if (field.depth === depth) this.#field = null;
  }
}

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
