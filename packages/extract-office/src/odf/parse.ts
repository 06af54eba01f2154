// OpenDocument 1.0 to 1.4 (OASIS), packaged or flat, and the OpenOffice.org 1.0 format before it.
import {
  type Output,
  type Parse,
  type ParseContext,
  type Source,
  seekableOf,
} from '@weblode/extract-core';
import { openZip } from '@weblode/extract-core/zip';
import { embedObject } from '../package/embed-object.js';
import { createHolding } from '../package/holding.js';
import { type Importance, Package, packageParser, readPart } from '../package/package.js';
import { skipping } from '../package/skipping.js';
import { DocumentHandler } from './document-handler.js';
import { writeMetadata } from './metadata.js';
import { odfPrefixOf } from './namespaces.js';
import { formulaOfObject } from './values.js';

const MEDIA = /(?:^|\/)(?:Pictures|Media)\//i;
/** An object that is larger is a chart or a document, and is not worth reading twice. */
const LARGEST_FORMULA = 64 * 1024;
const WHOLE_PACKAGE = 'encrypted-package';
const OLE_OBJECT = /(?:^|\/)Object ?\d+$/;
/** Pictures of objects, for programs that cannot show the objects themselves. */
const PREVIEW = /(?:^|\/)ObjectReplacements\//;

export const parseOdf: Parse = packageParser(odfPrefixOf, async (parts, context) => {
  const manifest = await parts.tree(parts.ifPresent('META-INF/manifest.xml'));
  if (manifest.find('manifest:encryption-data').length === 0) return readPackage(parts);
  const { EncryptedPackage } = await import('./decrypt.js');
  const opened = new EncryptedPackage(parts, manifest, context);
  if (!parts.ifPresent(WHOLE_PACKAGE)) return readPackage(opened);
  const { output, limits } = parts;
  const inner = seekableOf(await opened.bytes(WHOLE_PACKAGE));
  const zip = await openZip(inner, { charge: (count) => output.charge(count) });
  await readPackage(new Package(zip, output, limits, odfPrefixOf));
});

async function readPackage(parts: Package): Promise<void> {
  writeMetadata(await parts.tree(parts.ifPresent('meta.xml')), parts.output);
  const formulas = await readFormulas(parts);
  // A set that grows as it is walked reads each object once, even if they refer to one another.
  const contents = new Set(['content.xml']);
  for (const content of contents) {
    const objects = await readContent(
      parts,
      content,
      formulas,
      content === 'content.xml' ? 'main' : 'optional',
    );
    for (const object of objects) {
      const inner = parts.ifPresent(contentOf(object, content, parts));
      if (inner) contents.add(inner);
    }
  }
  for (const { name } of parts.zip.entries) {
    if (MEDIA.test(name)) await parts.embedFile(name);
    else if (OLE_OBJECT.test(name) && !PREVIEW.test(name)) await parts.embedObject(name);
  }
}

export async function parseFlatOdf(
  source: Source,
  output: Output,
  { limits }: ParseContext,
): Promise<void> {
  const handler = new DocumentHandler(output, createHolding(limits));
  await readPart(source.stream(), skipping(handler), {
    name: 'the file',
    output,
    prefixOf: odfPrefixOf,
  });
  handler.finish();
  for (const bytes of handler.binaries) await embedObject(output, bytes);
}

/** Writes a document or an object in it, and gives the addresses of the objects that it holds. */
async function readContent(
  parts: Package,
  content: string,
  formulas: ReadonlyMap<string, string>,
  importance: Importance,
): Promise<Set<string>> {
  const handler = new DocumentHandler(parts.output, createHolding(parts.limits), (object) =>
    formulas.get(contentOf(object, content, parts)),
  );
  const styles = parts.ifPresent(parts.resolve(content, 'styles.xml'));
  if (styles) await parts.read(styles, skipping(handler));
  await parts.read(content, skipping(handler), importance);
  handler.finish();
  return handler.objects;
}

function contentOf(object: string, holder: string, parts: Package): string {
  return parts.resolve(holder, `${object.replace(/^#|\/$/g, '')}/content.xml`);
}

/** Formulas are read ahead, so that each can be written in its sentence. */
async function readFormulas(parts: Package): Promise<Map<string, string>> {
  const formulas = new Map<string, string>();
  for (const { name, size } of parts.zip.entries) {
    if (!name.endsWith('/content.xml') || size > LARGEST_FORMULA) continue;
    const root = await parts.tree(name);
    if (root.name === 'math:math') formulas.set(name, formulaOfObject(root));
  }
  return formulas;
}
