// OpenDocument 1.0 to 1.4 (OASIS), packaged or flat, and the OpenOffice.org 1.0 format before it.
import { type Parse, seekableOf } from '@weblode/extract-core';
import { openZip } from '@weblode/extract-core/zip';
import { embedObject } from '../package/embed-object.js';
import { Package, packageParser, readPart } from '../package/package.js';
import { DocumentReader } from './document.js';
import { writeMetadata } from './metadata.js';
import { formulaOfMath } from './values.js';

const MEDIA = /(?:^|\/)(?:Pictures|Media)\//i;
/** An object that is larger is a chart or a document, and is not worth reading twice. */
const LARGEST_FORMULA = 64 * 1024;
const WHOLE_PACKAGE = 'encrypted-package';
const OLE_OBJECT = /(?:^|\/)Object ?\d+$/;
/** Pictures of objects, for programs that cannot show the objects themselves. */
const PREVIEW = /(?:^|\/)ObjectReplacements\//;

export const parse: Parse = packageParser(odfPrefixOf, async (parts, context) => {
  const manifest = await parts.treeIfPresent('META-INF/manifest.xml');
  if (manifest.find('manifest:encryption-data').length === 0) return readPackage(parts);
  const { EncryptedPackage } = await import('./decrypt.js');
  const opened = new EncryptedPackage(parts, manifest, context);
  if (!parts.ifPresent(WHOLE_PACKAGE)) return readPackage(opened);
  const inner = seekableOf(await opened.bytes(WHOLE_PACKAGE));
  const zip = await openZip(inner, { charge: (count) => parts.output.charge(count) });
  await readPackage(new Package(zip, parts));
});

async function readPackage(parts: Package): Promise<void> {
  writeMetadata(await parts.treeIfPresent('meta.xml'), parts.output);
  const formulas = await readFormulas(parts);
  // A set that grows as it is walked reads each object once, even if they refer to one another.
  const contents = new Set(['content.xml']);
  for (const content of contents) {
    const contentOf = (object: string): string =>
      parts.resolve(content, `${object.replace(/^#|\/$/g, '')}/content.xml`);
    const reader = new DocumentReader(parts.output, (object) => formulas.get(contentOf(object)));
    const styles = parts.ifPresent(parts.resolve(content, 'styles.xml'));
    if (styles) await parts.read(styles, reader);
    await parts.read(content, reader, content === 'content.xml' ? 'main' : 'optional');
    reader.flow.finish();
    for (const inner of reader.objects.map(contentOf))
      if (parts.ifPresent(inner)) contents.add(inner);
  }
  for (const { name } of parts.zip.entries) {
    if (MEDIA.test(name)) await parts.embedFile(name);
    else if (OLE_OBJECT.test(name) && !PREVIEW.test(name)) await parts.embedObject(name);
  }
}

export const parseFlat: Parse = async (source, output, { limits }) => {
  const reader = new DocumentReader(output);
  await readPart(source.stream(), 'the file', reader, { output, limits, prefixOf: odfPrefixOf });
  reader.flow.finish();
  for (const bytes of reader.binaries) await embedObject(output, bytes);
};

/** Formulas are read ahead, so that each can be written in its sentence. */
async function readFormulas(parts: Package): Promise<Map<string, string>> {
  const formulas = new Map<string, string>();
  for (const { name, size } of parts.zip.entries) {
    if (!name.endsWith('/content.xml') || size > LARGEST_FORMULA) continue;
    const root = await parts.tree(name);
    if (root.name === 'math:math') formulas.set(name, formulaOfMath(root));
  }
  return formulas;
}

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
function odfPrefixOf(namespace: string): string | undefined {
  const vocabulary = (OPEN_DOCUMENT.exec(namespace) ?? OPEN_OFFICE_1.exec(namespace))?.[1];
  return PREFIXES.get(vocabulary ?? namespace) ?? vocabulary;
}
