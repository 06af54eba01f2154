import type { Parse } from '@weblode/extract-core';
import { type Package, packageParser } from '../package/package.js';
import { ooxmlPrefixOf } from './namespaces.js';
import { embedRelated, type Relationships, readRelationships } from './relationships.js';

export type ReadMainPart = (parts: Package, main: string, related: Relationships) => Promise<void>;

/** Makes the parser of one Office Open XML format, given where its main part usually is. */
export function ooxmlParser(usualMain: string, read: ReadMainPart): Parse {
  return packageParser(ooxmlPrefixOf, async (parts: Package): Promise<void> => {
    const root = await readRelationships(parts, '');
    await writeProperties(parts, root);
    const main = root.part('officeDocument', 'document') ?? usualMain;
    const related = await readRelationships(parts, main);
    await read(parts, main, related);
    await embedRelated(parts, related);
  });
}

const EXTENDED =
  'Application AppVersion DocSecurity Manager Notes PresentationFormat Template TotalTime';

const SAME_KEYS = `dc:title dc:creator dc:description dc:identifier dc:language cp:category
  cp:contentStatus cp:revision cp:version dcterms:created dcterms:modified`;

/** Tika 3's keys for each core and extended property. */
const KEYS = new Map<string, readonly string[]>([
  ...SAME_KEYS.split(/\s+/).map((name) => [name, [name]] as const),
  ['dc:subject', ['dc:subject', 'cp:subject']],
  ['cp:keywords', ['meta:keyword', 'dc:subject']],

  ['cp:lastModifiedBy', ['meta:last-author']],
  ['cp:lastPrinted', ['meta:print-date']],

  ['Pages', ['meta:page-count', 'xmpTPg:NPages']],
  ['Slides', ['meta:slide-count', 'xmpTPg:NPages']],
  ['Paragraphs', ['meta:paragraph-count']],
  ['Lines', ['meta:line-count']],
  ['Words', ['meta:word-count']],
  ['Characters', ['meta:character-count']],
  ['CharactersWithSpaces', ['meta:character-count-with-spaces']],
  ...EXTENDED.split(' ').map((name) => [name, [`extended-properties:${name}`]] as const),
  ['Company', ['extended-properties:Company', 'dc:publisher']],
]);

const DATES = new Set(['dcterms:created', 'dcterms:modified', 'cp:lastPrinted']);
/** Office separates several people with semicolons. */
const LISTS_OF_PEOPLE = new Set(['dc:creator', 'Manager']);

export async function writeProperties(parts: Package, root: Relationships): Promise<void> {
  const { output } = parts;
  for (const part of root.parts('core-properties', 'extended-properties', 'extendedProperties')) {
    for (const property of (await parts.tree(part)).children) {
      for (const value of valuesOf(property.name, property.allText())) {
        for (const key of KEYS.get(property.name) ?? []) output.add(key, value);
      }
    }
  }
  const custom = await parts.tree(root.part('custom-properties', 'customProperties'));
  for (const property of custom.children) {
    if (property.attributes.name)
      output.set(`custom:${property.attributes.name}`, property.allText());
  }
}

function valuesOf(name: string, text: string): (string | Date)[] {
  if (LISTS_OF_PEOPLE.has(name)) return text.split(';');
  if (!DATES.has(name)) return [text];
  // Without a zone, `Date` would assume this machine's.
  return [new Date(text.trim().replace(/T[\d:.]+$/, '$&Z'))];
}
