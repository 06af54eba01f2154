import { readTree, withParsed } from '../parse/kernel-parser.js';
import { completeTree, normalizeSource } from '../parse/parse-html.js';
import type { Tree } from '../tree.js';
import { visibleText } from '../visible-text.js';
import { readText } from './read-text.js';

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
  return withParsed(source, (kernel) => readText(kernel) ?? readTree(kernel, source));
}
