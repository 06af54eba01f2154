// Word 2003 XML is the forerunner of docx, in one file. It is read as a docx with other names.
import type { Output, ParseContext, Source } from '@weblode/extract-core';
import type { XmlAttributes, XmlHandler } from '@weblode/extract-core/xml';
import { Flow } from '../../flow/flow.js';
import { numeralStyleOf } from '../../numbering/numerals.js';
import { embedObject } from '../../package/embed-object.js';
import { createHolding } from '../../package/holding.js';
import { readPart } from '../../package/package.js';
import { skipping } from '../../package/skipping.js';
import { treeBuilder, XmlNode } from '../../package/xml-tree.js';
import { ooxmlPrefixOf } from '../namespaces.js';
import { type Relationship, Relationships } from '../relationships.js';
import { readLists } from './numbering.js';
import { PartHandler } from './part-handler.js';
import { readStyles } from './styles.js';

const PREFIXES = new Map([
  ['http://schemas.microsoft.com/office/word/2003/wordml', 'w'],
  ['http://schemas.microsoft.com/aml/2001/core', 'aml'],
  ['urn:schemas-microsoft-com:office:office', 'o'],
]);

const NAMES = new Map(
  Object.entries({
    'w:listDef': 'w:abstractNum',
    'w:listDefId': 'w:abstractNumId',
    'w:ilst': 'w:abstractNumId',
    'w:list': 'w:num',
    'w:listPr': 'w:numPr',
    'w:ilfo': 'w:numId',
    'w:nfc': 'w:numFmt',
    'w:hlink': 'w:hyperlink',
    'w:dest': 'r:id',
    'w:bookmark': 'w:anchor',
    'w:vmerge': 'w:vMerge',
    'w:hdr': 'w:header',
    'w:ftr': 'w:footer',
    // The kinds of `aml:annotation`.
    'Word.Comment': 'w:comment',
    'Word.Deletion': 'w:del',
    'Word.Formatting': 'w:rPrChange',
  }),
);

const PROPERTIES = Object.entries({
  'o:Title': 'dc:title',
  'o:Author': 'dc:creator',
  'o:Subject': 'dc:subject',
  'o:Keywords': 'meta:keyword',
  'o:Description': 'dc:description',
  'o:LastAuthor': 'meta:last-author',
  'o:Created': 'dcterms:created',
  'o:LastSaved': 'dcterms:modified',
  'o:Company': 'extended-properties:Company',
  'o:Pages': 'xmpTPg:NPages',
});

export async function parseWord2003(
  source: Source,
  output: Output,
  { limits }: ParseContext,
): Promise<void> {
  const hold = createHolding(limits);
  const [head, pictures] = [new XmlNode(), new XmlNode()];
  const links = new Map<string, Relationship>();
  const flow = new Flow(output);
  const open: { name: string; handler: XmlHandler }[] = [];
  const headHandler = treeBuilder(head, hold);

  function handlerOf(name: string): XmlHandler {
    if (name === 'w:binData') return treeBuilder(pictures, hold);
    if (name !== 'w:body' || open.length !== 1) return open.at(-1)?.handler ?? headHandler;
    const definitions = {
      styles: readStyles(head),
      lists: readLists(head),
      marks: new Map(),
      hold,
    };
    const related = new Relationships(links);
    return skipping(
      new PartHandler(flow, definitions, {
        related,
        figures: new Map(),
        takeFormula: () => undefined,
      }),
    );
  }
  const asDocx: XmlHandler = {
    start(given: string, givenAttributes: XmlAttributes, namespace: string): void {
      const [name, attributes] = renamed(given, givenAttributes);
      const target = givenAttributes['w:dest'];
      if (target) links.set(target, { kind: 'hyperlink', target, isExternal: true });
      const handler = handlerOf(name);
      open.push({ name, handler });
      handler.start?.(name, attributes, namespace);
    },
    text: (text: string): void => open.at(-1)?.handler.text?.(text),
    end(): void {
      const element = open.pop();
      element?.handler.end?.(element.name);
    },
  };

  const prefixOf = (namespace: string): string | undefined =>
    PREFIXES.get(namespace) ?? ooxmlPrefixOf(namespace);
  await readPart(source.stream(), asDocx, { name: 'the file', output, prefixOf });
  flow.finish();
  const [properties] = head.find('o:DocumentProperties');
  for (const [name, key] of PROPERTIES) output.set(key, properties?.child(name)?.text);
  for (const { text, attributes } of pictures.children) {
    await embedObject(output, Buffer.from(text, 'base64'), attributes['w:name']?.split('/').at(-1));
  }
}

function renamed(name: string, attributes: XmlAttributes): [string, XmlAttributes] {
  const kind = name === 'aml:annotation' ? (attributes['w:type'] ?? '') : name;
  const entries = Object.entries(attributes).map(([key, value]) => [
    NAMES.get(key) ?? key,
    name === 'w:nfc' ? numeralStyleOf(Number(value)) : value,
  ]);
  return [NAMES.get(kind) ?? name, Object.fromEntries(entries)];
}
