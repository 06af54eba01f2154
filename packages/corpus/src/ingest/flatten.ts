import type { Document } from '@weblode/extractors';
import { type Tree, TreeBuilder, walk } from '@weblode/html-tree';

/** One text and one tree for a document and all that is embedded in it, so attachments are found. */
export function flatten(document: Document): { text: string; tree: Tree } {
  if (document.embedded.length === 0) return document;
  const parts = withEmbedded(document);
  const builder = new TreeBuilder();
  builder.start('html');
  for (const { tree } of parts) {
    walk(tree, {
      start(element, id) {
        builder.start(id === 0 ? 'div' : element.name, element.attributes);
      },
      text: (text) => builder.text(text),
      end: () => builder.end(),
    });
  }
  const texts = parts.map(({ text }) => text).filter((text) => text !== '');
  return { text: texts.join('\n'), tree: builder.finish() };
}

function withEmbedded(document: Document): Document[] {
  return [document, ...document.embedded.flatMap(withEmbedded)];
}
