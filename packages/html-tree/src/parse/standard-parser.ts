import type { DefaultTreeAdapterMap, DefaultTreeAdapterTypes as Dom, Token } from 'parse5';
import { parse5 } from '#on-demand/parse5';
import { TreeBuilder } from '../builder.js';
import { type Attributes, NO_ATTRIBUTES, type Tree } from '../tree.js';

const MIN_REOPENINGS = 10_000;
const CHARACTERS_PER_REOPENING = 4;

/**
 * The standard reopens every unclosed `<b>` or `<font>` in each later paragraph, so that 200 kB of
 * markup can ask for 100 million elements. Past a budget this parser stops reopening them, which
 * loses formatting but no text.
 */
export function parseWithParse5(source: string): Tree {
  const parser = new (parse5().Parser)<DefaultTreeAdapterMap>();
  const reopen = parser._reconstructActiveFormattingElements.bind(parser);
  let reopeningsLeft = MIN_REOPENINGS + source.length / CHARACTERS_PER_REOPENING;
  parser._reconstructActiveFormattingElements = (): void => {
    if (reopeningsLeft <= 0) return;
    const { depth } = parser.openElements;
    reopen();
    reopeningsLeft -= parser.openElements.depth - depth;
  };
  parser.tokenizer.write(source, true);
  return flatten(parser.document);
}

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
