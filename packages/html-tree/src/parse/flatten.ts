import type { DefaultTreeAdapterTypes as Dom, Token } from 'parse5';
import { TreeBuilder } from '../builder.js';
import { type Attributes, NO_ATTRIBUTES, type Tree } from '../tree.js';

/** Turns parse5's nested document into a flat tree, without comments or the doctype. */
export function flatten(document: Dom.Document): Tree {
  const builder = new TreeBuilder();
  const END = null;
  const pending: (Dom.ChildNode | typeof END)[] = document.childNodes.toReversed();
  for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
    if (node === END) builder.end();
    else if ('value' in node) builder.text(node.value);
    else if ('tagName' in node) {
      builder.start(node.tagName, recordOf(node.attrs));
      pending.push(END);
      const { childNodes } = 'content' in node ? node.content : node;
      for (let i = childNodes.length - 1; i >= 0; i--) pending.push(childNodes[i]);
    }
  }
  return builder.finish();
}

function recordOf(list: readonly Token.Attribute[]): Attributes {
  if (list.length === 0) return NO_ATTRIBUTES;
  let record: Record<string, string> = {};
  for (const { prefix, name, value } of list) {
    // Assigning to `__proto__` would lose the attribute; a computed key makes it an own property.
    if (name === '__proto__') record = { ...record, [name]: value };
    else record[prefix ? `${prefix}:${name}` : name] = value;
  }
  return record;
}
