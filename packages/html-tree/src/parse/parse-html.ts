import type { Tree } from '../tree.js';
import { visibleText } from '../visible-text.js';
import { parseInKernel, readText, readTree, unstyled, withParsed } from './kernel-parser.js';
import { openNoscript } from './noscript.js';
import { parseWithParse5 } from './standard-parser.js';
import { applySheets } from './style-sheets.js';

/**
 * Parses HTML as a browser does, in linear time and at any depth. Any string gives a tree with an
 * `html` root. Comments and the doctype are dropped, a `template` holds its contents as children,
 * and a `noscript` holds its markup as text, unless it is where the page has its content.
 * An element whose text a class of the page's own sheets raises, lowers or strikes says so in its `style`.
 */
export function parseHtml(html: string): Tree {
  const source = normalizeSource(html);
  return completeTree(source, parseInKernel(source));
}

function normalizeSource(html: string): string {
  const unmarked = html.startsWith('\ufeff') ? html.slice(1) : html;
  return unmarked.includes('\r') ? unmarked.replace(/\r\n?/g, '\n') : unmarked;
}

/** `tree` is what the kernel made of the source, if anything. */
function completeTree(source: string, tree: Tree | null): Tree {
  const parseInner = (markup: string): Tree => parseInKernel(markup) ?? parseWithParse5(markup);
  const opened = openNoscript(tree ?? parseWithParse5(source), parseInner);
  return unstyled.has(opened) ? opened : applySheets(opened);
}

/**
 * Equals `visibleText(parseHtml(html))`, and is several times quicker on a page that has no
 * formulas, footnotes, struck text or numbered code, for which it makes no tree.
 */
export function textOfHtml(html: string): string {
  const source = normalizeSource(html);
  const read = readInKernel(source);
  return typeof read === 'string' ? read : visibleText(completeTree(source, read));
}

/** The text of a plain page, or else what `parseInKernel` gives. */
export function readInKernel(source: string): string | Tree | null {
  return withParsed(source, (kernel) => readText(kernel, source) ?? readTree(kernel, source));
}
