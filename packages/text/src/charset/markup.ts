import { htmlSniffer } from '@weblode/text/internal/charset';
import { charsetOfLabel } from './labels.js';
import { asLatin1 } from './latin-1.js';

/** How far the HTML standard's prescan looks for a declaration. */
const PRESCAN_LENGTH = 1024;
/** Browsers also heed a `meta` that long scripts or comments have pushed further down. */
const LATE_LENGTH = 65_536;

const XML_DECLARATION = /^\s*<\?xml\s[^>]*?\bencoding\s*=\s*["']([^"'>]+)["']/;
const CHARSET_META = /<meta\s[^<>]{0,200}charset[^<>]{0,200}>/i;
const OTHER_THAN_UTF_8 = /(?:charset|encoding)\s*=(?![\s"']*utf-?8\b)/i;

/** The charset that a `meta` element or else an XML declaration names at the start of a page. */
export function charsetInMarkup(bytes: Uint8Array): string | null {
  return prescan(bytes) ?? charsetInXmlDeclaration(bytes);
}

/** The charset of a `meta` element that comes too late for the prescan. */
export function charsetInLateMeta(bytes: Uint8Array): string | null {
  const meta = CHARSET_META.exec(asLatin1(bytes.subarray(0, LATE_LENGTH)));
  return meta && meta.index + meta[0].length > PRESCAN_LENGTH
    ? prescan(bytes.subarray(meta.index))
    : null;
}

/** A quick look, which spares most pages the loading of the prescan. */
export function mayNameLegacyCharset(bytes: Uint8Array): boolean {
  return OTHER_THAN_UTF_8.test(asLatin1(bytes.subarray(0, PRESCAN_LENGTH)));
}

function prescan(bytes: Uint8Array): string | null {
  const name = htmlSniffer()(bytes, { defaultEncoding: null });
  return name === null ? null : charsetOfLabel(name);
}

function charsetInXmlDeclaration(bytes: Uint8Array): string | null {
  const label = XML_DECLARATION.exec(asLatin1(bytes.subarray(0, PRESCAN_LENGTH)))?.[1];
  const charset = label === undefined ? null : charsetOfLabel(label);
  // The declaration has just been read as ASCII, so it is not in UTF-16.
  return charset?.startsWith('utf-16') ? 'utf-8' : charset;
}
