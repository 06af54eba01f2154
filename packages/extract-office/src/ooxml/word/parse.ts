// WordprocessingML (ECMA-376 part 1, 17).
import type { Parse } from '@weblode/extract-core';
import { Flow } from '../../flow/flow.js';
import { createHolding } from '../../package/holding.js';
import type { Package } from '../../package/package.js';
import { skipping } from '../../package/skipping.js';
import { linksOf, readLinks } from '../drawing/figures.js';
import { ooxmlParser } from '../parser.js';
import { embedRelated, type Relationships } from '../relationships.js';
import { readLists } from './numbering.js';
import { PartHandler } from './part-handler.js';
import { readStyles } from './styles.js';

export const parseDocx: Parse = ooxmlParser('word/document.xml', readWordDocument);

async function readWordDocument(
  parts: Package,
  main: string,
  related: Relationships,
): Promise<void> {
  const definitions = {
    styles: readStyles(await parts.tree(related.part('styles'))),
    lists: readLists(await parts.tree(related.part('numbering'))),
    marks: new Map(),
    hold: createHolding(parts.limits),
  };
  const flow = new Flow(parts.output);
  const writeParts = async (kind: string): Promise<void> => {
    for (const part of related.parts(kind)) {
      const links = await readLinks(parts, part);
      const section = flow.aside(kind);
      await parts.read(part, skipping(new PartHandler(section, definitions, links)));
      section.finish();
      flow.finish();
      await embedRelated(parts, links.related);
    }
  };
  await writeParts('header');
  const links = await linksOf(parts, related);
  await parts.read(main, skipping(new PartHandler(flow, definitions, links)), 'main');
  flow.finish();
  for (const kind of ['footnotes', 'endnotes', 'comments', 'footer']) await writeParts(kind);
}
