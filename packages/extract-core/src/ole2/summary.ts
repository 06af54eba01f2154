import type { CompoundStorage } from './compound-file.js';
import { type PropertySection, type PropertyValue, readPropertySet } from './property-set.js';

type Keys = Readonly<Record<number, readonly string[]>>;
type Pair = [key: string, value: string];

const SUMMARY_KEYS: Keys = {
  2: ['dc:title'],
  3: ['dc:subject', 'cp:subject'],
  4: ['dc:creator'],
  5: ['meta:keyword', 'dc:subject'],
  6: ['w:Comments'],
  7: ['extended-properties:Template'],
  8: ['meta:last-author'],
  9: ['cp:revision'],
  10: ['extended-properties:TotalTime'],
  11: ['meta:print-date'],
  12: ['dcterms:created'],
  13: ['dcterms:modified'],
  14: ['meta:page-count', 'xmpTPg:NPages'],
  15: ['meta:word-count'],
  16: ['meta:character-count'],
  18: ['extended-properties:Application'],
  19: ['extended-properties:DocSecurity'],
};

const DOCUMENT_SUMMARY_KEYS: Keys = {
  2: ['cp:category'],
  7: ['meta:slide-count', 'xmpTPg:NPages'],
  14: ['extended-properties:Manager'],
  15: ['extended-properties:Company'],
  27: ['cp:contentStatus'],
  28: ['dc:language'],
};

/** Office separates several people with semicolons. */
const LISTS_OF_PEOPLE = new Set(['dc:creator', 'extended-properties:Manager']);

/** A storage's summary and user-defined properties under Apache Tika 3's keys. A key may repeat. */
export async function readSummary(storage: CompoundStorage): Promise<Pair[]> {
  const sectionsOf = async (name: string): Promise<(PropertySection | undefined)[]> =>
    readPropertySet((await storage.stream(name)?.read()) ?? new Uint8Array());
  const [summary] = await sectionsOf('\x05SummaryInformation');
  const [documentSummary, custom] = await sectionsOf('\x05DocumentSummaryInformation');
  return [
    ...standardPairs(summary, SUMMARY_KEYS),
    ...standardPairs(documentSummary, DOCUMENT_SUMMARY_KEYS),
    ...Array.from(
      custom?.names ?? [],
      ([id, name]): Pair => [`custom:${name}`, textOf(custom?.values.get(id))],
    ),
  ].filter(([, value]) => value.trim() !== '');
}

function standardPairs(section: PropertySection | undefined, keys: Keys): Pair[] {
  return [...(section?.values ?? [])].flatMap(([id, value]) =>
    (value === 0 ? [] : (keys[id] ?? [])).flatMap((key): Pair[] => {
      const text = textOf(value);
      return LISTS_OF_PEOPLE.has(key)
        ? text.split(';').map((name) => [key, name.trim()])
        : [[key, text]];
    }),
  );
}

function textOf(value: PropertyValue = ''): string {
  return value instanceof Date ? `${value.toISOString().slice(0, 19)}Z` : String(value);
}
