// Writes the tree as 32-bit numbers, in the layout that src/parse/kernel-parser.ts reads.
import { type AttributeList, attributeAt } from './attributes';
import { allocate, CHAR } from './memory';
import type { Name } from './names';
import { type Element, type Node, Space, type Text } from './nodes';

const HAS_REFERENCE = 1;
const CONTINUES = 2;

let source: usize = 0;
export let nodeCount = 0;
let listCount = 0;

/** Gives the address of the first number, which says how many there are. */
export function writeRecords(root: Element, sourceStart: usize): usize {
  source = sourceStart;
  nodeCount = listCount = 0;
  const header = allocate(4);
  let node: Node = root;
  let parent = -1;
  while (true) {
    if (node.name) {
      const element = changetype<Element>(node);
      writeElement(element, parent);
      const first = element.first;
      if (first) {
        parent = nodeCount - 1;
        node = first;
        continue;
      }
    } else writeText(changetype<Text>(node), parent);
    while (!node.next) {
      const element = node.parent as Element;
      parent = load<i32>(element.record, 4);
      store<i32>(element.record, nodeCount, 8);
      if (element === root) {
        store<i32>(header, ((allocate(0) - header) / 4) as i32);
        return header;
      }
      node = element;
    }
    node = node.next as Node;
  }
}

function write(a: i32, b: i32, c: i32, d: i32): usize {
  const record = allocate(16);
  store<i32>(record, a);
  store<i32>(record, b, 4);
  store<i32>(record, c, 8);
  store<i32>(record, d, 12);
  return record;
}

function offsetOf(address: usize): i32 {
  return ((address - source) / CHAR) as i32;
}

function writeText(text: Text, parent: i32): void {
  const previous = text.previous;
  const continues = previous !== null && previous.name === null;
  if (!continues) nodeCount++;
  text.id = nodeCount - 1;
  const flags = (text.hasReference ? HAS_REFERENCE : 0) | (continues ? CONTINUES : 0);
  write(~flags, parent, offsetOf(text.start), offsetOf(text.end));
}

function writeElement(element: Element, parent: i32): void {
  const isSvg = element.space === Space.Svg;
  const own = element.name as Name;
  const name = isSvg && own.svgTag ? (own.svgTag as Name) : own;
  const list = element.attributes;
  const isNew = list !== null && (list.number === 0 || list.isSvg !== u32(isSvg));
  const listField = list ? (isNew ? -list.count : list.number) : 0;
  element.record = write(changetype<i32>(name), parent, ++nodeCount, listField);
  if (isNew) writeList(list as AttributeList, isSvg);
}

function writeList(list: AttributeList, isSvg: bool): void {
  list.number = ++listCount;
  list.isSvg = u32(isSvg);
  for (let place = 0; place < list.count; place++) {
    const attribute = attributeAt(list, place);
    const own = attribute.name;
    const name = isSvg && own.svgAttribute ? (own.svgAttribute as Name) : own;
    const start = offsetOf(attribute.start);
    write(changetype<i32>(name), attribute.hasReference, start, offsetOf(attribute.end));
  }
}
