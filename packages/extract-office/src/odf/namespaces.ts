const OPEN_DOCUMENT = /^urn:oasis:names:tc:opendocument:xmlns:([a-z]+)/;
const OPEN_OFFICE_1 = /^http:\/\/openoffice\.org\/200[01]\/([a-z]+)$/;

const PREFIXES = new Map([
  ['http://purl.org/dc/elements/1.1/', 'dc'],
  ['http://www.w3.org/1999/xlink', 'xlink'],
  ['http://www.w3.org/1999/XSL/Format', 'fo'],
  ['http://www.w3.org/2000/svg', 'svg'],
  ['http://www.w3.org/1998/Math/MathML', 'math'],
  ['urn:openoffice:names:experimental:ooo-ms-interop:xmlns:field:1.0', 'field'],
  ['drawing', 'draw'],
  ['datastyle', 'number'],
  ['xsl', 'fo'],
]);

/** Gives OpenDocument and its forerunner, OpenOffice 1.0, the same prefixes. */
export function odfPrefixOf(namespace: string): string | undefined {
  const vocabulary = (OPEN_DOCUMENT.exec(namespace) ?? OPEN_OFFICE_1.exec(namespace))?.[1];
  return PREFIXES.get(vocabulary ?? namespace) ?? vocabulary;
}
