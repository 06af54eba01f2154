import type { Flow } from '../../flow/flow.js';
import type { XmlNode } from '../../package/xml-tree.js';
/** Writes the plain text of the paragraphs under a node: those of DrawingML, and simple values. */
export function writeParagraphs(root: XmlNode, flow: Flow): void {
  for (const line of root.find('a:p', 'c:v', 'p:text')) flow.paragraph(textOf(line));
}

/** The text of a DrawingML paragraph, or of an element that holds only text. */
export function textOf(node: XmlNode): string {
  if (node.children.length === 0) return node.text;
  const pieces = node.find('a:t', 'a:br', 'c:v');
  return pieces.map(({ name, text }) => (name === 'a:br' ? '\n' : text)).join('');
}
