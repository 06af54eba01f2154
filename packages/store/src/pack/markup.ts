import type { DocumentInfo, MarkupEvent } from '@weblode/extract-core';
import { type Attributes, isHidden, TreeBuilder, walk } from '@weblode/html-tree';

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
const COLLAPSIBLE_SPACE = /(\s{2,}|[^\S ]|^ | $)/;
const NOT_SPACE = /\S/g;
const JSON_TYPE = /json/i;

/** Encodes a document's sections in turn. */
export class MarkupEncoder {
  #tokens: Token[] = [];
  #text = '';
  #at = 0;
  #hiddenDepth = 0;
  #isInCode = false;
  #signature = '';

  /** The signature leaves out what sites change at every request: code, and tokens against forgery. */
  encode(steps: readonly Step[], text: string): { markup: string; signature: string } {
    this.#tokens = [];
    this.#text = text;
    this.#at = 0;
    this.#signature = '';
    for (const step of steps) {
      if (step === null) this.#end();
      else if (typeof step === 'string') this.#write(step);
      else if ('name' in step) this.#start(step.name, step.attributes ?? {});
      else if ('page' in step) this.#page(step);
      else {
        this.#tokens.push(step);
        if (step.edge === 'end') this.#signature += JSON.stringify(step.info);
      }
    }
    return { markup: JSON.stringify(this.#tokens), signature: this.#signature };
  }

  #page({ page, role }: Page): void {
    const outer = this.#tokens;
    this.#tokens = [];
    walk(page, {
      start: ({ name, attributes }) => this.#start(name, attributes),
      text: (text) => this.#write(text),
      end: () => this.#end(),
    });
    outer.push({ role, page: this.#tokens });
    this.#tokens = outer;
  }

  #start(name: string, attributes: Attributes): void {
    if (this.#hiddenDepth > 0 || isHidden({ name, attributes })) this.#hiddenDepth++;
    this.#isInCode = name === 'style' || (name === 'script' && !JSON_TYPE.test(attributes.type));
    const token = [name];
    this.#signature += `\0<${name}`;
    for (const key in attributes) {
      token.push(key, attributes[key]);
      const isToken = key === 'nonce' || (key === 'value' && attributes.type === 'hidden');
      if (!isToken) this.#signature += `\0${key}=${attributes[key]}`;
    }
    this.#signature += '\0>';
    this.#tokens.push(token);
  }

  #end(): void {
    if (this.#hiddenDepth > 0) this.#hiddenDepth--;
    this.#isInCode = false;
    this.#signature += '\0/';
    this.#tokens.push(END);
  }

  #write(text: string): void {
    if (!this.#isInCode) this.#signature += text;
    if (this.#hiddenDepth > 0 || text.trim() === '') this.#tokens.push(text);
    else if (!this.#refer(text)) {
      for (const run of text.split(COLLAPSIBLE_SPACE)) {
        if (run !== '' && !this.#refer(run)) this.#tokens.push(run);
      }
    }
  }

  #refer(run: string): boolean {
    let at = skipSpace(this.#text, this.#at);
    if (!this.#text.startsWith(run, at)) {
      const isTelling = run.length >= SHORTEST_SOUGHT && run.trim() === run;
      const skipped = isTelling
        ? this.#text.slice(at, at + MAX_SKIPPED + run.length).indexOf(run)
        : -1;
      if (skipped < 0) return false;
      this.#tokens.push(-skipped);
      at += skipped;
    }
    this.#tokens.push(run.length);
    this.#at = at + run.length;
    return true;
  }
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

function skipSpace(text: string, at: number): number {
  const code = text.charCodeAt(at);
  if (code > 32 && code < 127) return at;
  NOT_SPACE.lastIndex = at;
  return NOT_SPACE.test(text) ? NOT_SPACE.lastIndex - 1 : text.length;
}

function attributesOf(token: string[]): Attributes | undefined {
  if (token.length === 1) return undefined;
  const attributes: Record<string, string> = {};
  for (let i = 1; i < token.length; i += 2) attributes[token[i]] = token[i + 1];
  return attributes;
}
