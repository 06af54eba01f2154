import { mapAddresses, parseHtml } from '@weblode/html-tree';
import { decodeText, encodeQuery } from '@weblode/text/charset';
import { charsetOf } from '../detection/media-types.js';
import type { Output, ParseContext } from '../parser.js';
import type { Source } from '../resource.js';
import { writePage } from './page.js';

const SELF_CLOSED_TAG = /<([a-z][\w:-]*)(\s[^<>]*)?\/>/gi;

export async function parseHtmlFile(
  source: Source,
  output: Output,
  { mime }: ParseContext,
): Promise<void> {
  const declared = charsetOf(source.type);
  const { text, charset } = decodeText(await source.bytes(), { declared, markup: true });
  output.setCharset(charset);
  const tree = parseHtml(mime === 'text/html' ? text : expandEmptyElements(text));
  const encode = (address: string): string => encodeQuery(address, charset);
  writePage(charset === 'utf-8' ? tree : mapAddresses(tree, encode), output);
}

/** HTML ignores the slash in XHTML's `<title/>` or `<script/>`, which then swallow the page. */
function expandEmptyElements(xhtml: string): string {
  return xhtml.replace(SELF_CLOSED_TAG, (tag: string, name: string, attributes = ''): string =>
    // HTML reads `</br>` as one more line break; it ignores the other void elements' end tags.
    name === 'br' ? tag : `<${name}${attributes}></${name}>`,
  );
}
