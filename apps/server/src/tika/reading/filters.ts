import type { Metadata, Part } from '@weblode/extractors';

export interface Caps {
  /** The most characters of text, over all the documents in a file. */
  readonly writeLimit?: number;
  /** Whether the documents that start past `writeLimit` are left out, not merely left empty. */
  readonly stopsAtLimit?: boolean;
  readonly maxEmbedded?: number;
}

const MARKUP = /<[^>]*>|&[^;]*;|[^<&]+/g;
/** In other types, a `div` of the class `page` is the author's own and marks no page. */
const PAGED = /pdf|excel|powerpoint|visio|spreadsheet|presentation|graphics/;
const DIV_TAG = /<(\/?)div\b([^>]*)>/g;

/** Leaves out what is past the caps, and says so in the metadata of the outermost document. */
export async function* withCaps(
  parts: AsyncIterable<Part>,
  { writeLimit = Infinity, maxEmbedded = Infinity, stopsAtLimit }: Caps,
  isMarkup: boolean,
): AsyncGenerator<Part> {
  const allowance = new Allowance(writeLimit);
  const marks: Metadata = {};
  const kept: boolean[] = [];
  let embedded = -1;
  for await (const part of parts) {
    if (part.kind === 'start') {
      const isTooMany = ++embedded > maxEmbedded;
      if (isTooMany) marks['X-TIKA:EXCEPTION:embedded_resource_limit_reached'] = 'true';
      kept.push(!isTooMany && !(stopsAtLimit && allowance.isPassed));
    }
    const isKept = part.kind === 'end' ? kept.pop() : kept.at(-1);
    if (!isKept) continue;
    if (part.kind === 'content') {
      const text = isMarkup ? allowance.takeMarkup(part.text) : allowance.take(part.text);
      yield { ...part, text };
    } else if (kept.length > 0) yield part;
    else {
      if (allowance.isPassed) marks['X-TIKA:EXCEPTION:write_limit_reached'] = 'true';
      const metadata = { ...part.document.metadata, ...marks };
      yield { ...part, document: { ...part.document, metadata } };
    }
  }
}

class Allowance {
  isPassed = false;
  #droppedDepth = 0;

  /** @param left In characters. */
  constructor(private left: number) {}

  take(text: string): string {
    if (text.length <= this.left) {
      this.left -= text.length;
      return text;
    }
    const start = text.slice(0, this.left).replace(/[\ud800-\udbff]$/, '');
    this.isPassed = true;
    this.left = 0;
    return start;
  }

  /** Tags are free, and every element that was opened is closed, so that the result is still XML. */
  takeMarkup(markup: string): string {
    if (this.left === Number.POSITIVE_INFINITY) return markup;
    return markup.replace(MARKUP, (token) => {
      if (token[0] === '<') return this.#keepsTag(token) ? token : '';
      return token[0] === '&' ? this.take('&') && token : this.take(token);
    });
  }

  #keepsTag(tag: string): boolean {
    if (!this.isPassed) return true;
    if (tag[1] === '/' && this.#droppedDepth === 0) return true;
    if (!tag.endsWith('/>')) this.#droppedDepth += tag[1] === '/' ? -1 : 1;
    return false;
  }
}

/**
 * Turns each `div` of XHTML that is not a page into a `section`. Haystack takes any `</div>` for
 * the end of a page, and drops all text from there to the next `<div class="page">`.
 */
export async function* withOnlyPageDivs(parts: AsyncIterable<Part>): AsyncGenerator<Part> {
  const types: string[] = [];
  const open: string[] = [];
  const rename = (_: string, isEnd: string, attributes: string): string => {
    if (isEnd) return `</${open.pop()}>`;
    const isPage = attributes.includes(' class="page"') && PAGED.test(types[types.length - 1]);
    open.push(isPage ? 'div' : 'section');
    return `<${open.at(-1)}${attributes}>`;
  };
  for await (const part of parts) {
    if (part.kind === 'start') types.push(part.document.mime);
    if (part.kind === 'end') types.pop();
    yield part.kind === 'content' ? { ...part, text: part.text.replace(DIV_TAG, rename) } : part;
  }
}
