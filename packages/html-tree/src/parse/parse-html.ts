import { type DefaultTreeAdapterTypes as Dom, parse } from 'parse5';
import { TreeBuilder } from '../builder.js';
import type { Tree } from '../tree.js';

/** Parses HTML as a browser does. Comments and the doctype are dropped. */
export function parseHtml(html: string): Tree {
  const builder = new TreeBuilder();
  const pending: (Dom.ChildNode | null)[] = parse(html).childNodes.toReversed();
  for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
    if (node === null) builder.end();
    else if ('value' in node) builder.text(node.value);
    else if ('tagName' in node) {
      builder.start(node.tagName, Object.fromEntries(node.attrs.map((a) => [a.name, a.value])));
      pending.push(null);
      const { childNodes } = 'content' in node ? node.content : node;
      for (let i = childNodes.length - 1; i >= 0; i--) pending.push(childNodes[i]);
    }
  }
  return builder.finish();
}
