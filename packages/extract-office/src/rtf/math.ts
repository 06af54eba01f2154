import { XmlNode } from '../package/xml-tree.js';
import { type Destination, IGNORED } from './destination.js';

/** These are properties of a run, and start no destination. */
const FLAGS = /^m(?:scr|sty|nor|lit|aln|brk|argSz|jc)$/;
const MAX_DEPTH = 100;

/** Builds Office Math, whose elements RTF writes as groups: `{\mf …}` for `m:f`. */
export function mathElement(node: XmlNode, depth: number = 0): Destination {
  return {
    enter(word: string): Destination | undefined {
      if (word === 'mmathPict' || depth > MAX_DEPTH) return IGNORED;
      if (word[0] !== 'm' || FLAGS.test(word)) return undefined;
      const child = new XmlNode(`m:${word.slice(1)}`);
      node.children.push(child);
      return mathElement(child, depth + 1);
    },
    text(text: string): void {
      // LibreOffice writes a fence that is left out as a zero.
      node.text += text.replaceAll('\0', '');
    },
  };
}
