import { mapAddresses, parseHtml, textOfHtml } from '@weblode/html-tree';
import { decodeText, encodeQuery } from '@weblode/text/charset';
import { charsetOf } from '../detection/media-types.js';
import type { Parse } from '../parser.js';
import { writePage } from './page.js';

const SELF_CLOSED_TAG = /^<([a-z][\w:-]*)(?:\s[^<>]*)?\/>$/i;
const VOID_ELEMENT = /^(?:area|base|br|col|embed|hr|img|input|link|meta|param|source|track|wbr)$/i;

export const parse: Parse = async (source, output, { mime, textOnly }) => {
  const declared = charsetOf(source.type);
  const { text, charset } = decodeText(await source.bytes(), { declared, markup: true });
  output.setCharset(charset);
  const html = mime === 'text/html' ? text : expandEmptyElements(text);
  if (textOnly) return output.element('pre', textOfHtml(html));
  const tree = parseHtml(html);
  const encode = (address: string): string => encodeQuery(address, charset);
  writePage(charset === 'utf-8' ? tree : mapAddresses(tree, encode), output);
};

/** HTML ignores the slash in XHTML's `<title/>` or `<script/>`, which then swallow the page. */
function expandEmptyElements(xhtml: string): string {
  let expanded = '';
  let copied = 0;
  for (let at = xhtml.indexOf('/>'), from = 0; at !== -1; at = xhtml.indexOf('/>', from)) {
    const before = xhtml.slice(from, at + 2);
    from = at + 2;
    const [, name] = SELF_CLOSED_TAG.exec(before.slice(before.lastIndexOf('<'))) ?? [];
    if (!name || VOID_ELEMENT.test(name)) continue;
    expanded += `${xhtml.slice(copied, at)}></${name}>`;
    copied = from;
  }
  return expanded + xhtml.slice(copied);
}
