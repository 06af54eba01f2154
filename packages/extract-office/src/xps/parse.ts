// XPS and OpenXPS (ECMA-388): a sequence of documents, each a list of fixed pages.

import { ExtractError, type Parse } from '@weblode/extract-core';
import { Flow } from '../flow/flow.js';
import { ooxmlPrefixOf } from '../ooxml/namespaces.js';
import { writeProperties } from '../ooxml/parser.js';
import { readRelationships } from '../ooxml/relationships.js';
import { type Package, packageParser } from '../package/package.js';
import { writePage } from './page.js';

const prefixOf = (namespace: string): string | undefined =>
  /\/o?xps\//.test(namespace) ? '' : ooxmlPrefixOf(namespace);

export const parse: Parse = packageParser(prefixOf, async (parts: Package): Promise<void> => {
  const { output } = parts;
  const root = await readRelationships(parts, '');
  await writeProperties(parts, root);
  const sequence = root.part('fixedrepresentation');
  if (!sequence) throw new ExtractError('malformed', 'The file lists no pages.');
  let [pages, pagesWithText] = [0, 0];
  for (const document of await sourcesIn(parts, sequence, 'DocumentReference')) {
    for (const page of await sourcesIn(parts, document, 'PageContent')) {
      const flow = new Flow(output);
      flow.open('div', { class: 'page' });
      if (writePage(await parts.tree(page), flow)) pagesWithText++;
      flow.finish();
      pages++;
    }
  }
  output.set('xmpTPg:NPages', pages);
  if (pagesWithText === 0)
    output.warn('no-text-layer', 'The pages hold only pictures or outlines.');
  for (const { name } of parts.zip.entries) {
    if (/\.(?:jpe?g|png|tiff?)$/i.test(name) && !/thumbnail/i.test(name))
      await parts.embedFile(name);
  }
});

async function sourcesIn(parts: Package, part: string, element: string): Promise<Set<string>> {
  const references = (await parts.tree(part, 'main')).find(element);
  return new Set(references.map(({ attributes }) => parts.resolve(part, attributes.Source)));
}
