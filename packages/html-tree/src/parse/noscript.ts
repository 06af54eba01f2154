import { TreeBuilder } from '../builder.js';
import { elementsNamed } from '../elements-named.js';
import { nameOf } from '../navigation.js';
import { isElement, type Tree, type TreeNode } from '../tree.js';
import { visibleText } from '../visible-text.js';
import { type Visitor, walk } from '../walk.js';

/** Shorter than this, a `noscript` only asks the reader to turn scripts on. */
const SHORTEST_CONTENT = 600;

/**
 * Some pages are an empty shell for their scripts to fill, and carry their content in a `noscript`.
 * If one says more than all the rest of the page, it becomes a `div` with its markup parsed.
 */
export function openNoscript(tree: Tree, parse: (html: string) => Tree): Tree {
  const { nodes } = tree;
  let holder = 0;
  let markup = '';
  for (const id of elementsNamed(tree, 'noscript')) {
    const text = nodes[id + 1] as TreeNode | undefined;
    if (text?.parent !== id || isElement(text) || nameOf(tree, nodes[id].parent) === 'head')
      continue;
    if (text.text.length > Math.max(markup.length, SHORTEST_CONTENT))
      [holder, markup] = [id, text.text];
  }
  if (holder === 0) return tree;
  const inner = parse(`<body>${markup}`);
  const { length } = visibleText(inner);
  if (length < SHORTEST_CONTENT || length < 2 * visibleText(tree).length) return tree;

  const builder = new TreeBuilder();
  const [body] = elementsNamed(inner, 'body');
  const copying = { text: (text: string) => builder.text(text), end: () => builder.end() };
  const startInner: Visitor['start'] = ({ name, attributes }, id) =>
    builder.start(id === body ? 'div' : name, attributes);
  const start: Visitor['start'] = ({ name, attributes }, id) => {
    if (id !== holder) return builder.start(name, attributes);
    walk(inner, { ...copying, start: startInner }, body);
    return false;
  };
  walk(tree, { ...copying, start });
  return builder.finish();
}
