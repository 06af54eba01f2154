import { ExtractError } from '../errors.js';
import { Entities, MAX_REFERENCE_LENGTH } from './entities.js';
import type { XmlAttributes, XmlDamage, XmlHandler } from './handler.js';
import { EMPTY, END, type Kernel, sharedKernel, TEXT, TEXT_WITH_REFERENCE } from './kernel.js';
import { Namespaces, type PrefixOf } from './namespaces.js';

const INCOMPLETE = -1;
const MAX_MARKUP_LENGTH = 64 * 2 ** 20;
const MAX_DEPTH = 100_000;
/** How many unclosed elements a stray end tag may close. */
const MAX_RECOVERY_DEPTH = 32;
const NO_ATTRIBUTES: XmlAttributes = Object.freeze({});
const CDATA_START = '<![CDATA[';
const DOCTYPE_TOKEN = /"[^"]*"?|'[^']*'?|<!--[\s\S]*?(?:-->|$)|[[\]>]/g;

const SPACE = 0x20;
const BANG = 0x21;
const QUOTE = 0x22;
const APOSTROPHE = 0x27;
const SLASH = 0x2f;
const COLON = 0x3a;
const EQUALS = 0x3d;
const GREATER = 0x3e;
const QUESTION = 0x3f;

/**
 * A forgiving push parser for XML 1.0 with namespaces. It holds one tag at a time.
 * The kernel, if there is one, reads the runs of plain markup to the same effect, but sooner.
 */
export class XmlTokenizer {
  readonly #handler: XmlHandler;
  readonly #namespaces: Namespaces;
  readonly #kernel: Kernel | null;
  readonly #entities = new Entities();
  readonly #openAsWritten: string[] = [];
  readonly #openNames: string[] = [];
  /** The names and values of the tag being read, in turn. */
  readonly #pairs: string[] = [];
  #pending = '';
  #retryLength = 0;
  #hasRoot = false;
  #damage: XmlDamage = null;

  constructor(handler: XmlHandler, prefixOf?: PrefixOf, kernel: Kernel | null = sharedKernel()) {
    this.#kernel = kernel;
    this.#handler = handler;
    this.#namespaces = new Namespaces(prefixOf);
  }

  write(text: string): void {
    this.#entities.earn(text.length);
    this.#pending += text;
    // Waiting for an unfinished tag to double keeps a huge one from being rescanned for each chunk.
    if (this.#pending.length < this.#retryLength) return;
    this.#pending = this.#pending.slice(this.#scan(this.#pending));
    this.#retryLength = this.#pending.length * 2;
    if (this.#pending.length > MAX_MARKUP_LENGTH) {
      throw tooLarge(`has a tag, comment or CDATA section of over ${MAX_MARKUP_LENGTH} characters`);
    }
  }

  /** Closes what is still open, and says whether the document was damaged. */
  end(): XmlDamage {
    const rest = this.#pending.slice(this.#scan(this.#pending));
    if (!rest.startsWith('<')) this.#text(this.#entities.expand(rest));
    else if (rest.startsWith(CDATA_START)) this.#text(rest.slice(CDATA_START.length));
    if (!this.#hasRoot) return 'malformed';
    if (this.#openNames.length > 0) this.#damage = 'truncated';
    while (this.#openNames.length > 0) this.#close();
    return this.#damage;
  }

  /** Reads all that is complete, and returns where the rest starts. */
  #scan(xml: string): number {
    const kernel = xml && this.#kernel?.load(xml) ? this.#kernel : null;
    for (let at = 0; ; ) {
      if (kernel) {
        at = kernel.scan(at);
        this.#replay(xml, kernel.records, kernel.recordCount, kernel.names);
      }
      const tag = xml.indexOf('<', at);
      const textEnd = tag < 0 ? endOfWholeText(xml, at) : tag;
      if (textEnd > at) this.#text(this.#entities.expand(xml.slice(at, textEnd)));
      if (tag < 0) return textEnd;
      at = this.#markup(xml, tag);
      if (at === INCOMPLETE) return tag;
    }
  }

  #replay(xml: string, records: Int32Array, count: number, names: readonly string[]): void {
    const open = this.#openAsWritten;
    for (let at = 0; at < count; ) {
      const kind = records[at] & 7;
      const name = records[at++] >> 3;
      if (kind === TEXT || kind === TEXT_WITH_REFERENCE) {
        const text = xml.slice(records[at++], records[at++]);
        this.#text(kind === TEXT ? text : this.#entities.expand(text));
      } else if (kind === END) {
        if (open.length > 0 && open[open.length - 1] === names[name]) this.#close();
        else this.#closeUpTo(names[name].trim());
      } else {
        const end = 3 * records[at++] + at;
        const attributes: Record<string, string | undefined> = at === end ? NO_ATTRIBUTES : {};
        for (; at < end; at += 3) {
          const written = names[records[at] >> 1];
          const key = records[at] & 1 ? this.#namespaces.resolve(written).name : written;
          attributes[key] = xml.slice(records[at + 1], records[at + 2]);
        }
        this.#open(names[name], attributes);
        if (kind === EMPTY) this.#close();
      }
    }
  }

  #text(text: string): void {
    if (text && this.#openNames.length > 0) this.#handler.text?.(text);
  }

  #markup(xml: string, at: number): number {
    if (at + 1 === xml.length) return INCOMPLETE;
    const first = xml.charCodeAt(at + 1);
    if (first === SLASH) return this.#endTag(xml, at + 2);
    if (first === BANG) return this.#declaration(xml, at);
    if (first === QUESTION) return after(xml, '?>', at + 2);
    if (first > QUESTION || first === COLON) return this.#startTag(xml, at + 1);
    this.#damage = 'malformed';
    this.#text('<');
    return at + 1;
  }

  #declaration(xml: string, at: number): number {
    if (xml.startsWith('<!--', at)) return after(xml, '-->', at + 4);
    const isCdata = xml.startsWith(CDATA_START, at);
    const end = isCdata ? after(xml, ']]>', at) : afterDoctype(xml, at);
    if (end === INCOMPLETE) return end;
    if (isCdata) this.#text(xml.slice(at + CDATA_START.length, end - 3));
    else this.#entities.declare(xml.slice(at, end));
    return end;
  }

  #startTag(xml: string, start: number): number {
    const nameEnd = endOfName(xml, start);
    const pairs = this.#pairs;
    let count = 0;
    for (let at = nameEnd; at < xml.length; ) {
      const code = xml.charCodeAt(at);
      if (code === GREATER) {
        this.#open(xml.slice(start, nameEnd), count ? this.#attributes(count) : NO_ATTRIBUTES);
        if (xml.charCodeAt(at - 1) === SLASH) this.#close();
        return at + 1;
      }
      if (code <= SPACE || code === SLASH || code === EQUALS) {
        at++;
        continue;
      }
      const keyEnd = endOfName(xml, at);
      const valueStart = startOfValue(xml, keyEnd);
      const quote = valueStart < xml.length ? xml.charCodeAt(valueStart) : 0;
      if (quote !== QUOTE && quote !== APOSTROPHE) {
        at = valueStart;
        continue;
      }
      const valueEnd = xml.indexOf(quote === QUOTE ? '"' : "'", valueStart + 1);
      if (valueEnd < 0) break;
      pairs[count++] = xml.slice(at, keyEnd);
      pairs[count++] = xml.slice(valueStart + 1, valueEnd);
      at = valueEnd + 1;
    }
    return INCOMPLETE;
  }

  #open(written: string, attributes: XmlAttributes): void {
    if (this.#openNames.length >= MAX_DEPTH)
      throw tooLarge(`nests elements over ${MAX_DEPTH} deep`);
    const { name, namespace } = this.#namespaces.resolve(written);
    this.#hasRoot = true;
    this.#openAsWritten.push(written);
    this.#openNames.push(name);
    this.#handler.start?.(name, attributes, namespace);
  }

  #attributes(pairCount: number): XmlAttributes {
    const depth = this.#openNames.length;
    const pairs = this.#pairs;
    for (let i = 0; i < pairCount; i += 2) {
      const key = pairs[i];
      pairs[i + 1] = this.#entities.expand(pairs[i + 1]);
      if (key.length >= 5 && (key === 'xmlns' || key.startsWith('xmlns:'))) {
        this.#namespaces.bind(key.slice(6), pairs[i + 1], depth);
      }
    }
    const attributes: Record<string, string> = {};
    for (let i = 0; i < pairCount; i += 2) {
      const key = pairs[i];
      const hasPrefix = key.length > 2 && key.includes(':');
      attributes[hasPrefix ? this.#namespaces.resolve(key).name : key] = pairs[i + 1];
    }
    return attributes;
  }

  #endTag(xml: string, start: number): number {
    const open = this.#openAsWritten;
    const expected = open.length > 0 ? open[open.length - 1] : undefined;
    const end = xml.indexOf('>', start);
    if (end < 0) return INCOMPLETE;
    if (end - start === expected?.length && xml.startsWith(expected, start)) this.#close();
    else this.#closeUpTo(xml.slice(start, end).trim());
    return end + 1;
  }

  #closeUpTo(written: string): void {
    const nearest = this.#openAsWritten.slice(-MAX_RECOVERY_DEPTH).reverse();
    const unclosed = nearest.indexOf(written);
    if (unclosed !== 0) this.#damage = 'malformed';
    for (let i = 0; i <= unclosed; i++) this.#close();
  }

  #close(): void {
    this.#openAsWritten.pop();
    const name = this.#openNames.pop() as string;
    this.#namespaces.leave(this.#openNames.length);
    this.#handler.end?.(name);
  }
}

function endOfName(xml: string, start: number): number {
  let at = start;
  for (; at < xml.length; at++) {
    const code = xml.charCodeAt(at);
    if (code <= SPACE || code === GREATER || code === SLASH || code === EQUALS) break;
  }
  return at;
}

function startOfValue(xml: string, keyEnd: number): number {
  let at = keyEnd;
  while (at < xml.length && (xml.charCodeAt(at) === EQUALS || xml.charCodeAt(at) <= SPACE)) at++;
  return at;
}

/** Stops before a reference that the next chunk may finish. */
function endOfWholeText(xml: string, start: number): number {
  const from = Math.max(start, xml.length - MAX_REFERENCE_LENGTH);
  const ampersand = xml.slice(from).lastIndexOf('&');
  return ampersand < 0 || xml.includes(';', from + ampersand) ? xml.length : from + ampersand;
}

function after(xml: string, terminator: string, from: number): number {
  const at = xml.indexOf(terminator, from);
  return at < 0 ? INCOMPLETE : at + terminator.length;
}

function afterDoctype(xml: string, start: number): number {
  let isInSubset = false;
  DOCTYPE_TOKEN.lastIndex = start + 2;
  for (let match = DOCTYPE_TOKEN.exec(xml); match; match = DOCTYPE_TOKEN.exec(xml)) {
    if (match[0] === '>' && !isInSubset) return DOCTYPE_TOKEN.lastIndex;
    if (match[0] === '[' || match[0] === ']') isInSubset = match[0] === '[';
  }
  return INCOMPLETE;
}

function tooLarge(excess: string): ExtractError {
  return new ExtractError('limit-exceeded', `The XML ${excess}, which is the most that is read.`);
}
