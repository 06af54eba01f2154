import type { XmlNode } from '../../package/xml-tree.js';

/** The text of a DrawingML paragraph, or of an element that holds only text. */
export function textOf(node: XmlNode): string {
  if (node.children.length === 0) return node.text;
  return node
    .find('a:t', 'a:br', 'c:v')
    .map(({ name, text }) => (name === 'a:br' ? '\n' : text))
    .join('');
}
