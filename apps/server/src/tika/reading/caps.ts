import type { Metadata, Part } from '@weblode/extractors';

export interface Caps {
  /** The most characters of text, over all the documents in a file. */
  readonly writeLimit?: number;
  /** Whether the documents that start past `writeLimit` are left out, not merely left empty. */
  readonly stopsAtLimit?: boolean;
  readonly maxEmbedded?: number;
}

const MARKUP = /<[^>]*>|&[^;]*;|[^<&]+/g;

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
      yield {
        ...part,
        text: isMarkup ? allowance.takeMarkup(part.text) : allowance.take(part.text),
      };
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
  #left: number;
  #droppedDepth = 0;

  constructor(characters: number) {
    this.#left = characters;
  }

  take(text: string): string {
    if (text.length <= this.#left) {
      this.#left -= text.length;
      return text;
    }
    const start = text.slice(0, this.#left).replace(/[\ud800-\udbff]$/, '');
    this.isPassed = true;
    this.#left = 0;
    return start;
  }

  /** Tags are free, and every element that was opened is closed, so that the result is still XML. */
  takeMarkup(markup: string): string {
    if (this.#left === Number.POSITIVE_INFINITY) return markup;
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
