import { MarkdownWriter } from '@weblode/extract-core/markdown';
import {
  type ElementNode,
  isBlock,
  isElement,
  isHidden,
  type Tree,
  walk,
} from '@weblode/html-tree/nodes';

/** What Markdown cannot say, with the offset of the block that it applies to. */
export type Landmark = { readonly at: number } & (
  | { readonly kind: 'anchor'; readonly name: string; readonly rank: number }
  /** A `term` is one that can be linked to, as a function in a manual is. It heads its definition. */
  | { readonly kind: 'page' | 'term' | 'definition' | 'definition-end' | 'aside' | 'aside-end' }
);

const HEADS_A_SECTION = /^(?:h[1-6]|dt|section)$/;

const ASIDE = /^(?:note|tip|hint|warning|caution|important|admonition|callout|alert)(?: |$)/;

export function writeWithLandmarks(tree: Tree): { markdown: string; landmarks: Landmark[] } {
  const writer = new MarkdownWriter();
  const landmarks: Landmark[] = [];
  const endings = new Map<number, 'definition-end' | 'aside-end'>();
  let markdown = '';
  let followsTerm = false;
  // A table is written when it ends, so nothing inside it has an offset.
  let tables = 0;
  function here(): number {
    markdown += writer.take();
    return markdown.length;
  }
  walk(tree, {
    start(element, id) {
      if (id > 0 && (isHidden(element) || isPermalink(tree, element, id))) return false;
      const { name, attributes } = element;
      writer.start(name, attributes);
      if (tables === 0) {
        const anchor = anchorOf(element);
        const rank = HEADS_A_SECTION.test(name) ? 2 : Number(isBlock(name));
        if (anchor) landmarks.push({ at: here(), kind: 'anchor', name: anchor, rank });
        if (name === 'div' && attributes.class === 'page') {
          landmarks.push({ at: here(), kind: 'page' });
        } else if (name === 'dt' && anchor) {
          landmarks.push({ at: here(), kind: 'term' });
          followsTerm = true;
        } else if (name === 'dd' && followsTerm) {
          landmarks.push({ at: here(), kind: 'definition' });
          endings.set(id, 'definition-end');
          followsTerm = false;
        } else if (isAside(element)) {
          landmarks.push({ at: here(), kind: 'aside' });
          endings.set(id, 'aside-end');
        }
      }
      if (name === 'table') tables++;
      return true;
    },
    text: (text) => writer.text(text),
    end({ name }, id) {
      writer.end();
      if (name === 'table') tables--;
      const kind = endings.get(id);
      if (kind) landmarks.push({ at: here(), kind });
    },
  });
  writer.finish();
  here();
  return { markdown, landmarks };
}

/** Its heading, such as "Note", heads nothing that follows it. */
function isAside({ name, attributes }: ElementNode): boolean {
  return (
    name === 'aside' || (name === 'div' && ASIDE.test(attributes.role ?? attributes.class ?? ''))
  );
}

function anchorOf({ name, attributes }: ElementNode): string | undefined {
  return attributes.id || (name === 'a' ? attributes.name : undefined);
}

/** The ¶ or # beside a heading. */
function isPermalink({ nodes }: Tree, { name, attributes, end }: ElementNode, id: number): boolean {
  const only = nodes[id + 1];
  if (name !== 'a' || end !== id + 2 || isElement(only)) return false;
  return attributes.href?.includes('#') && /^\s*[¶#§🔗]\s*$/u.test(only.text);
}
