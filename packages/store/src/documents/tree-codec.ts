import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { type ElementNode, type Tree, TreeBuilder, walk } from '@weblode/html-tree';

// A stored tree is a deflated JSON array of events, flat so that no depth overflows the stack:
// a string is text, `[name, attribute, value, …]` starts an element, and 0 ends one.
type Event = string | string[] | typeof END;
const END = 0;

// What describes or links content. Styles, handlers and the like would double the size.
const KEPT_ATTRIBUTES = new Set(
  'class id href src alt title rel type lang role aria-label data hidden'.split(' '),
);
const CODE_ELEMENTS = new Set(['script', 'style']);

export function encodeTree(tree: Tree): Uint8Array {
  const events: Event[] = [];
  let inCode = 0;
  walk(tree, {
    start(element) {
      if (CODE_ELEMENTS.has(element.name)) inCode++;
      events.push(startEvent(element));
    },
    text(text) {
      if (inCode === 0) events.push(text);
    },
    end(element) {
      if (CODE_ELEMENTS.has(element.name)) inCode--;
      events.push(END);
    },
  });
  return deflateRawSync(JSON.stringify(events), { level: 1 });
}

export function decodeTree(bytes: Uint8Array): Tree {
  const builder = new TreeBuilder();
  for (const event of JSON.parse(inflateRawSync(bytes).toString()) as Event[]) {
    if (event === END) builder.end();
    else if (typeof event === 'string') builder.text(event);
    else builder.start(event[0], attributesOf(event));
  }
  return builder.finish();
}

function startEvent({ name, attributes }: ElementNode): string[] {
  const event = [name];
  for (const attribute in attributes) {
    if (KEPT_ATTRIBUTES.has(attribute)) event.push(attribute, attributes[attribute]);
  }
  return event;
}

function attributesOf(event: string[]): Record<string, string> | undefined {
  if (event.length === 1) return undefined;
  const attributes: Record<string, string> = {};
  for (let i = 1; i < event.length; i += 2) attributes[event[i]] = event[i + 1];
  return attributes;
}
