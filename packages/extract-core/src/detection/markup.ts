const XHTML_NAMESPACE = 'http://www.w3.org/1999/xhtml';
const OPEN_DOCUMENT = 'application/vnd.oasis.opendocument';

/** Comments, processing instructions and a document type, which may all come before the root. */
const PROLOG_ITEM = /\s*(?:<!--.*?-->|<\?.*?>|<!doctype[^[>]*(?:\[.*?\]\s*)?>)/isy;
const START_TAG = /\s*<(?:[a-z_][\w.-]*:)?([a-z_][\w.-]*)([\s/][^>]*)?(?:>|$)/iy;

const PAGE_TAGS = /^(?:html|head|body|frameset)$/i;
const FRAGMENT_TAGS =
  /^(?:a|b|base|blockquote|br|center|div|font|form|h[1-6]|i|iframe|img|link|main|meta|ol|p|pre|script|span|style|table|title|ul)$/i;

/** XML vocabularies: the root's local name, what its start tag must hold, and the type. */
const ROOTS: readonly (readonly [string, string, string])[] = [
  ['rss', '', 'application/rss+xml'],
  ['feed', '/Atom', 'application/atom+xml'],
  ['feed', 'purl.org/atom/', 'application/atom+xml'],
  ['RDF', 'purl.org/rss/1.0', 'application/rss+xml'],
  ['RDF', '', 'application/rdf+xml'],
  ['svg', '', 'image/svg+xml'],
  ['kml', '', 'application/vnd.google-earth.kml+xml'],
  ['FictionBook', '', 'application/x-fictionbook+xml'],
  ['stylesheet', '/XSL/Transform', 'application/xslt+xml'],
  ['Workbook', ':office:spreadsheet', 'application/vnd.ms-spreadsheetml'],
  ['wordDocument', '/word/2003/wordml', 'application/vnd.ms-wordml'],
  ...['text', 'spreadsheet', 'presentation', 'graphics'].map(
    (kind) => ['document', `"${OPEN_DOCUMENT}.${kind}"`, `${OPEN_DOCUMENT}.flat.${kind}`] as const,
  ),
];

export interface MarkupGuess {
  readonly type: string;
  /** False when the file merely starts with a tag, as Markdown and templates may. */
  readonly certain: boolean;
}

/** Tells HTML and the kinds of XML apart by their first element. Null if the text is neither. */
export function sniffMarkup(start: string): MarkupGuess | null {
  const prologEnd = skipProlog(start);
  const prolog = start.slice(0, prologEnd);
  START_TAG.lastIndex = prologEnd;
  const [, root = '', attributes = ''] = START_TAG.exec(start) ?? [];
  const declaresXml = /^\s*<\?xml\s/.test(prolog);

  if (root === 'html' && attributes.includes(XHTML_NAMESPACE)) {
    return { type: 'application/xhtml+xml', certain: true };
  }
  const isPage = declaresXml ? /^html$/i.test(root) : PAGE_TAGS.test(root);
  if (isPage || /<!doctype\s+html/i.test(prolog)) return { type: 'text/html', certain: true };
  const known = ROOTS.find(([name, mark]) => name === root && attributes.includes(mark));
  if (known) return { type: known[2], certain: declaresXml || root !== 'svg' };
  if (declaresXml) return { type: 'application/xml', certain: true };
  // Servers put error messages and stray text before the page proper.
  if (FRAGMENT_TAGS.test(root) || /^.{0,256}<html[\s>].*<(?:head|body)[\s>]/is.test(start)) {
    return { type: 'text/html', certain: false };
  }
  const looksLikeXml = attributes.includes('xmlns') || (root && start.includes(`</${root}>`));
  return looksLikeXml ? { type: 'application/xml', certain: false } : null;
}

function skipProlog(start: string): number {
  let end = 0;
  PROLOG_ITEM.lastIndex = 0;
  while (PROLOG_ITEM.test(start)) end = PROLOG_ITEM.lastIndex;
  return end;
}
