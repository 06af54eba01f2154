import type { DocumentInfo, MarkupEvent } from '@weblode/extract-core';
import { type Attributes, isHidden, type Tree, TreeBuilder, walk } from '@weblode/html-tree';

/** Markup, or the edge of an embedded document. */
export type Step = MarkupEvent | { readonly edge: 'start' | 'end'; readonly info: DocumentInfo };

type Page = Extract<MarkupEvent, { page: unknown }>;

// Markup is stored as JSON, flat so that no depth overflows the stack. `[name, attribute, value, …]`
// starts an element and 0 ends one. A string is text. Any other number is text too: that many
// characters of the section's derived text, from its next that is not white space. So the words of
// a page are stored once, and can be read without its markup. A negative number passes over
// characters that only the derived text has, such as a formula or the ^ of a power.
type Token =
  | string
  | string[]
  | number
  | { role: Page['role']; page: Token[] }
  | Extract<Step, { edge: string }>;
const END = 0;

/** A shorter run could be found by chance, past the text that comes next. */
const SHORTEST_SOUGHT = 8;
const MAX_SKIPPED = 2000;
const COLLAPSIBLE_SPACE = /\s{2}|[^\S ]| ?$/g;
const JSON_TYPE = /json/i;
const SPACE = /\s/;
const INDENT = /^\s{1,80}$/;
const MOST_SPACES_KEPT = 500;
/** A page's strings come in so many inner forms that V8 would look the method up for each character. */
const { charCodeAt } = String.prototype;
const NO_ATTRIBUTES: Attributes = {};

/** The tokens of line breaks and indents, which are half of the texts in many pages. */
const spaces = new Map<string, string>();

/** What a start tag adds, which is worked out once for all that are alike. */
interface Tag {
  readonly json: string;
  readonly signature: string;
  readonly isHidden: boolean;
  readonly isCode: boolean;
}

/** Encodes a document's sections in turn. */
export class MarkupEncoder {
  /** The JSON of the tokens so far, each after a comma. */
  #tokens = '';
  #signature = '';
  #text = '';
  #at = 0;
  #hiddenDepth = 0;
  #isInCode = false;
  /** By name and attributes, which a parser shares between like tags. */
  readonly #tags = new Map<string, Map<Attributes, Tag>>();

  /** The signature leaves out what sites change at every request: code, and tokens against forgery. */
  encode(steps: readonly Step[], text: string): { markup: string; signature: string } {
    this.#tokens = '';
    this.#signature = '';
    this.#text = text;
    this.#at = 0;
    this.#tags.clear();
    for (const step of steps) {
      if (step === null) this.#end();
      else if (typeof step === 'string') this.#write(step);
      else if ('name' in step) this.#start(step.name, step.attributes ?? NO_ATTRIBUTES);
      else if ('page' in step) this.#page(step.page, step.role);
      else {
        this.#tokens += `,${JSON.stringify(step)}`;
        if (step.edge === 'end') this.#signature += JSON.stringify(step.info);
      }
    }
    return { markup: `[${this.#tokens.slice(1)}]`, signature: this.#signature };
  }

  #page(page: Tree, role: Page['role']): void {
    const outer = this.#tokens;
    this.#tokens = '';
    walk(page, {
      start: ({ name, attributes }) => this.#start(name, attributes),
      text: (text) => this.#write(text),
      end: () => this.#end(),
    });
    this.#tokens = `${outer},{"role":"${role}","page":[${this.#tokens.slice(1)}]}`;
  }

  #start(name: string, attributes: Attributes): void {
    const named = this.#tags.get(name) ?? new Map<Attributes, Tag>();
    if (named.size === 0) this.#tags.set(name, named);
    let tag = named.get(attributes);
    if (!tag) {
      tag = tagOf(name, attributes);
      named.set(attributes, tag);
    }
    if (this.#hiddenDepth > 0 || tag.isHidden) this.#hiddenDepth++;
    this.#isInCode = tag.isCode;
    this.#tokens += tag.json;
    this.#signature += tag.signature;
  }

  #end(): void {
    if (this.#hiddenDepth > 0) this.#hiddenDepth--;
    this.#isInCode = false;
    this.#signature += '\0/';
    this.#tokens += ',0';
  }

  #write(text: string): void {
    if (!this.#isInCode) this.#signature += text;
    if (this.#hiddenDepth > 0) this.#spell(text);
    else {
      for (let from = 0; from < text.length; ) {
        const word = skipSpace(text, from);
        if (word > from) this.#spell(text.slice(from, word));
        from = word < text.length ? this.#follow(text, word) || this.#seek(text, word) : word;
      }
    }
  }

  #spell(text: string): void {
    let json = text === ' ' ? '," "' : spaces.get(text);
    if (json === undefined) {
      json = `,${JSON.stringify(text)}`;
      const isKept = spaces.size < MOST_SPACES_KEPT && INDENT.test(text);
      // A slice would keep its whole page alive.
      if (isKept) spaces.set([...text].join(''), json);
    }
    this.#tokens += json;
  }

  /** Refers to as many whole words as come next in the derived text. Gives their end, or 0. */
  #follow(text: string, from: number): number {
    const derived = this.#text;
    const at = skipSpace(derived, this.#at);
    const most = Math.min(text.length - from, derived.length - at);
    let length = 0;
    for (; length < most; length++) {
      if (charCodeAt.call(text, from + length) !== charCodeAt.call(derived, at + length)) break;
    }
    if (from + length < text.length) {
      while (length > 0 && !isSpace(charCodeAt.call(text, from + length))) length--;
    }
    if (length === 0) return 0;
    this.#tokens += `,${length}`;
    this.#at = at + length;
    return from + length;
  }

  /** Writes a run that does not come next in the derived text, but may come soon. Gives its end. */
  #seek(text: string, from: number): number {
    COLLAPSIBLE_SPACE.lastIndex = from;
    const run = text.slice(from, COLLAPSIBLE_SPACE.exec(text)?.index);
    const at = skipSpace(this.#text, this.#at);
    const near = this.#text.slice(at, at + MAX_SKIPPED + run.length);
    const skipped = run.length >= SHORTEST_SOUGHT ? near.indexOf(run) : -1;
    if (skipped <= 0) this.#spell(run);
    else {
      this.#tokens += `,${-skipped},${run.length}`;
      this.#at = at + skipped + run.length;
    }
    return from + run.length;
  }
}

function tagOf(name: string, attributes: Attributes): Tag {
  const token = [name];
  const signature = ['\0<', name];
  for (const key in attributes) {
    token.push(key, attributes[key]);
    const isToken = key === 'nonce' || (key === 'value' && attributes.type === 'hidden');
    if (!isToken) signature.push('\0', key, '=', attributes[key]);
  }
  signature.push('\0>');
  return {
    json: `,${JSON.stringify(token)}`,
    signature: signature.join(''),
    isHidden: isHidden({ name, attributes }),
    isCode: name === 'style' || (name === 'script' && !JSON_TYPE.test(attributes.type)),
  };
}

/** The steps of one section, given its derived text. */
export function decodeMarkup(markup: string, text: string): Step[] {
  let at = 0;
  function textOf(token: string | number): string {
    if (typeof token === 'string') return token;
    at = skipSpace(text, at) + Math.abs(token);
    return token < 0 ? '' : text.slice(at - token, at);
  }
  return (JSON.parse(markup) as Token[]).map((token): Step => {
    if (token === END) return null;
    if (typeof token !== 'object') return textOf(token);
    if (Array.isArray(token)) return { name: token[0], attributes: attributesOf(token) };
    if ('edge' in token) return token;
    const builder = new TreeBuilder();
    for (const inner of token.page as (string | string[] | number)[]) {
      if (inner === END) builder.end();
      else if (typeof inner === 'object') builder.start(inner[0], attributesOf(inner));
      else builder.text(textOf(inner));
    }
    return { role: token.role, page: builder.finish() };
  });
}

function skipSpace(text: string, from: number): number {
  let at = from;
  while (at < text.length && isSpace(charCodeAt.call(text, at))) at++;
  return at;
}

function isSpace(code: number): boolean {
  if (code > 127) return SPACE.test(String.fromCharCode(code));
  return code === 32 || (code >= 9 && code <= 13);
}

function attributesOf(token: string[]): Attributes | undefined {
  if (token.length === 1) return undefined;
  const attributes: Record<string, string> = {};
  for (let i = 1; i < token.length; i += 2) attributes[token[i]] = token[i + 1];
  return attributes;
}
