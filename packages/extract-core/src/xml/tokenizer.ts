import { ExtractError } from '../errors.js';
import { Entities, MAX_REFERENCE_LENGTH } from './entities.js';
import { EMPTY, END, type Kernel, sharedKernel, TEXT, TEXT_WITH_REFERENCE } from './kernel.js';
import {
  Namespaces,
  type PrefixOf,
  type XmlAttributes,
  type XmlDamage,
  type XmlHandler,
} from './names.js';

const INCOMPLETE = -1;
const MAX_MARKUP_LENGTH = 64 * 2 ** 20;
const MAX_DEPTH = 100_000;
/** How many unclosed elements a stray end tag may close. */
const MAX_RECOVERY_DEPTH = 32;
const NO_ATTRIBUTES: XmlAttributes = Object.freeze({});
const CDATA_START = '<![CDATA[';
const DOCTYPE_TOKEN = /"[^"]*"?|'[^']*'?|<!--[\s\S]*?(?:-->|$)|[[\]>]/g;

const NAME = /[^\0- >/=]*/y;
/** The end of a tag, or a name that may have a value. A value that is never closed runs to the end. */
const IN_TAG = /[\0- /=]*(?:>|([^\0- >/=]+)[\0- =]*(?:"([^"]*)"?|'([^']*)'?)?)/y;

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
    const first = xml[at + 1];
    if (first === '/') return this.#endTag(xml, at + 2);
    if (first === '!') return this.#declaration(xml, at);
    if (first === '?') return after(xml, '?>', at + 2);
    if (first > '?' || first === ':') return this.#startTag(xml, at + 1);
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
    NAME.lastIndex = start;
    const name = NAME.exec(xml)?.[0] ?? '';
    const pairs: [key: string, value: string][] = [];
    IN_TAG.lastIndex = start + name.length;
    for (let match = IN_TAG.exec(xml); match; match = IN_TAG.exec(xml)) {
      const value = match[2] ?? match[3];
      if (value !== undefined) pairs.push([match[1], value]);
      if (match[1] !== undefined) continue;
      const end = IN_TAG.lastIndex;
      this.#open(name, this.#attributes(pairs));
      if (xml[end - 2] === '/') this.#close();
      return end;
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

  #attributes(pairs: [key: string, value: string][]): XmlAttributes {
    const namespaces = this.#namespaces;
    for (const pair of pairs) {
      pair[1] = this.#entities.expand(pair[1]);
      if (/^xmlns(?::|$)/.test(pair[0]))
        namespaces.bind(pair[0].slice(6), pair[1], this.#openNames.length);
    }
    const attributes: Record<string, string> = {};
    for (const [key, value] of pairs)
      attributes[key.length > 2 && key.includes(':') ? namespaces.resolve(key).name : key] = value;
    return attributes;
  }

  #endTag(xml: string, start: number): number {
    const end = xml.indexOf('>', start);
    if (end < 0) return INCOMPLETE;
    this.#closeUpTo(xml.slice(start, end).trim());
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
