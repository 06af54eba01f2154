import type { Tree } from '../tree.js';
import { parseInKernel } from './kernel-parser.js';
import { openNoscript } from './noscript.js';
import { parseWithParse5 } from './standard-parser.js';

/**
 * Parses HTML as a browser does, in linear time and at any depth. Any string gives a tree with an
 * `html` root. Comments and the doctype are dropped, a `template` holds its contents as children,
 * and a `noscript` holds its markup as text, unless it is where the page has its content.
 */
export function parseHtml(html: string): Tree {
  return openNoscript(parse(html), parse);
}

function parse(html: string): Tree {
  const unmarked = html.startsWith('\ufeff') ? html.slice(1) : html;
  const source = unmarked.includes('\r') ? unmarked.replace(/\r\n?/g, '\n') : unmarked;
  return parseInKernel(source) ?? parseWithParse5(source);
}
