// WordprocessingML (ECMA-376 part 1, 17).
import type { Parse } from '@weblode/extract-core';
import { Flow } from '../../flow/flow.js';
import { readLinks, withFigures } from '../drawing/figures.js';
import { ooxmlParser } from '../parser.js';
import { embedRelated } from '../relationships.js';
import { definitionsOf } from './definitions.js';
import { PartReader } from './story.js';

export const parse: Parse = ooxmlParser('word/document.xml', async (parts, main, related) => {
  const styles = await parts.tree(related.part('styles'));
  const definitions = definitionsOf(styles, await parts.tree(related.part('numbering')));
  const flow = new Flow(parts.output);
  const writeParts = async (kind: string): Promise<void> => {
    for (const part of related.parts(kind)) {
      const links = await readLinks(parts, part);
      const section = flow.aside(kind);
      await parts.read(part, new PartReader(section, definitions, links));
      section.finish();
      flow.finish();
      await embedRelated(parts, links);
    }
  };
  await writeParts('header');
  await parts.read(
    main,
    new PartReader(flow, definitions, await withFigures(parts, related)),
    'main',
  );
  flow.finish();
  for (const kind of ['footnotes', 'endnotes', 'comments', 'footer']) await writeParts(kind);
});
