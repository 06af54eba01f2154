// Word 2003 XML is the forerunner of docx, in one file. It is read as a docx with other names.
import { createHolding, type Parse } from '@weblode/extract-core';
import type { PrefixOf, XmlAttributes, XmlHandler } from '@weblode/extract-core/xml';
import { Flow } from '../../flow/flow.js';
import { numeralStyleOf } from '../../numbering/numerals.js';
import { embedObject } from '../../package/embed-object.js';
import { readPart } from '../../package/package.js';
import { type Ending, handlerFor, type Whole, XmlNode } from '../../package/xml-tree.js';
import { ooxmlPrefixOf } from '../namespaces.js';
import { Relationships } from '../relationships.js';
import { definitionsOf } from './definitions.js';
import { PartReader } from './story.js';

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

export const parse: Parse = async (source, output, { limits }) => {
  const head = new XmlNode();
  const pictures: XmlNode[] = [];
  const links = new Relationships();
  const flow = new Flow(output);
  let body: PartReader | undefined;

  function enter(name: string, attributes: XmlAttributes): Ending | Whole {
    if (body) return body.enter(name, attributes);
    if (name === 'w:wordDocument') return undefined;
    if (name !== 'w:body') return { whole: (node) => head.children.push(node) };
    body = new PartReader(flow, definitionsOf(head, head), links);
    return () => (body = undefined);
  }

  const hold = createHolding(limits);
  const skips = (name: string): boolean => name === 'w:binData' || (body?.skips(name) ?? false);
  const docx = handlerFor({ enter, skips, text: (text) => body?.text(text) }, hold);
  // Apart from the text, because a damaged end tag can put them inside an element that is skipped.
  const picture: Whole = { whole: (node) => pictures.push(node) };
  const files = handlerFor({ enter: (name) => (name === 'w:binData' ? picture : undefined) }, hold);
  function start(name: string, attributes: XmlAttributes): void {
    const target = attributes['w:dest'];
    if (target) links.set(target, { kind: 'hyperlink', target, isExternal: true });
    docx.start(...renamed(name, attributes), '');
    files.start(name, attributes, '');
  }
  const both: XmlHandler = {
    start,
    text(text) {
      docx.text(text);
      files.text(text);
    },
    end(name) {
      docx.end(name);
      files.end(name);
    },
  };
  const prefixOf: PrefixOf = (namespace) => PREFIXES.get(namespace) ?? ooxmlPrefixOf(namespace);
  await readPart(source.stream(), 'the file', both, { output, limits, prefixOf });
  flow.finish();
  const [properties] = head.find('o:DocumentProperties');
  for (const [name, key] of PROPERTIES) output.set(key, properties?.child(name)?.text);
  for (const { text, attributes } of pictures) {
    await embedObject(output, Buffer.from(text, 'base64'), attributes['w:name']?.split('/').at(-1));
  }
};

function renamed(name: string, attributes: XmlAttributes): [string, XmlAttributes] {
  const kind = name === 'aml:annotation' ? (attributes['w:type'] ?? '') : name;
  const entries = Object.entries(attributes).map(([key, value]) => [
    NAMES.get(key) ?? key,
    name === 'w:nfc' ? numeralStyleOf(Number(value)) : value,
  ]);
  return [NAMES.get(kind) ?? name, Object.fromEntries(entries)];
}
