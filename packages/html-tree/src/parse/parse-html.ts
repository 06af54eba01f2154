import { type DefaultTreeAdapterMap, Parser } from 'parse5';
import type { Tree } from '../tree.js';
import { BulkTokenizer } from './bulk-tokenizer.js';
import { flatten } from './flatten.js';
import { openNoscript } from './noscript.js';

/**
 * Parses HTML as a browser does, in linear time and at any depth. Any string gives a tree with an
 * `html` root. Comments and the doctype are dropped, a `template` holds its contents as children,
 * and a `noscript` holds its markup as text, unless it is where the page has its content.
 */
export function parseHtml(html: string): Tree {
  return openNoscript(parse(html), parse);
}

function parse(html: string): Tree {
  const source = html.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
  const parser = new BoundedParser(source.length);
  parser.tokenizer.write(source, true);
  return flatten(parser.document);
}

const MIN_REOPENINGS = 10_000;
const CHARACTERS_PER_REOPENING = 4;

/**
 * The standard reopens every unclosed `<b>` or `<font>` in each later paragraph, so that 200 kB of
 * markup can ask for 100 million elements. Past a budget this parser stops reopening them, which
 * loses formatting but no text.
 */
class BoundedParser extends Parser<DefaultTreeAdapterMap> {
  private reopeningsLeft: number;

  constructor(sourceLength: number) {
    super();
    this.tokenizer = new BulkTokenizer(this);
    this.reopeningsLeft = MIN_REOPENINGS + sourceLength / CHARACTERS_PER_REOPENING;
  }

  override _reconstructActiveFormattingElements(): void {
    if (this.reopeningsLeft <= 0) return;
    const { depth } = this.openElements;
    super._reconstructActiveFormattingElements();
    this.reopeningsLeft -= this.openElements.depth - depth;
  }
}
