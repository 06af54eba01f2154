import type { Package } from '../package/package.js';
import type { Relationships } from './relationships.js';

const EXTENDED = [
  'Application',
  'AppVersion',
  'Company',
  'DocSecurity',
  'Manager',
  'Notes',
  'PresentationFormat',
  'Template',
  'TotalTime',
];

/** Tika 3's keys for each core and extended property. */
const KEYS = new Map<string, readonly string[]>([
  ['dc:title', ['dc:title']],
  ['dc:creator', ['dc:creator']],
  ['dc:description', ['dc:description']],
  ['dc:identifier', ['dc:identifier']],
  ['dc:language', ['dc:language']],
  ['dc:subject', ['dc:subject', 'cp:subject']],
  ['cp:keywords', ['meta:keyword', 'dc:subject']],
  ['cp:category', ['cp:category']],
  ['cp:contentStatus', ['cp:contentStatus']],
  ['cp:revision', ['cp:revision']],
  ['cp:version', ['cp:version']],
  ['cp:lastModifiedBy', ['meta:last-author']],
  ['cp:lastPrinted', ['meta:print-date']],
  ['dcterms:created', ['dcterms:created']],
  ['dcterms:modified', ['dcterms:modified']],
  ['Pages', ['meta:page-count', 'xmpTPg:NPages']],
  ['Slides', ['meta:slide-count', 'xmpTPg:NPages']],
  ['Paragraphs', ['meta:paragraph-count']],
  ['Lines', ['meta:line-count']],
  ['Words', ['meta:word-count']],
  ['Characters', ['meta:character-count']],
  ['CharactersWithSpaces', ['meta:character-count-with-spaces']],
  ...EXTENDED.map((name): [string, string[]] => [name, [`extended-properties:${name}`]]),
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
