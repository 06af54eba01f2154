import type { RunStyle } from '../flow/runs.js';

/** Keyed by the end of the URI, which the transitional and strict forms of ECMA-376 share. */
const PREFIXES = new Map([
  ['wordprocessingml/main', 'w'],
  ['spreadsheetml/main', ''],
  ['presentationml/main', 'p'],
  ['drawingml/main', 'a'],
  ['drawingml/chart', 'c'],
  ['drawing/chartex', 'c'],
  ['drawingml/diagram', 'dgm'],
  ['drawingml/spreadsheetDrawing', 'xdr'],
  ['officeDocument/relationships', 'r'],
  ['officeDocument/math', 'm'],
  ['officeDocument/extended-properties', ''],
  ['officeDocument/extendedProperties', ''],
  ['officeDocument/custom-properties', ''],
  ['officeDocument/customProperties', ''],
  ['package/relationships', ''],
  ['metadata/core-properties', 'cp'],
  ['spreadsheetml/threadedcomments', ''],
  ['schemas.openxmlformats.org/markup-compatibility', 'mc'],
  ['visio/main', ''],
  ['dc/elements', 'dc'],
  ['dc/terms', 'dcterms'],
  ['urn:schemas-microsoft-com:vml', 'v'],
  ['urn:schemas-microsoft-com:office:office', 'o'],
]);

const VERSION = /^[\d.]*$/;

export function ooxmlPrefixOf(namespace: string): string | undefined {
  const words = namespace.split('/').filter((segment) => !VERSION.test(segment));
  return PREFIXES.get(words.slice(-2).join('/'));
}

/** Reads ST_OnOff and xsd:boolean. */
export function isOn(value: string | undefined): boolean {
  return value === '1' || value === 'true' || value === 'on';
}

/** Reads ST_VerticalAlignRun. */
export function scriptNamed(value: string | undefined): RunStyle['script'] {
  return value === 'superscript' ? 'sup' : value === 'subscript' ? 'sub' : null;
}
