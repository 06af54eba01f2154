import { type ElementNode, isElement, isHidden, type Tree, walk } from '@weblode/html-tree';
import { ACCEPT, COOKIES } from './phrases.js';
import { countWords } from './words.js';

const MOST_NODES = 1000;
const MOST_WORDS = 500;
const LONGEST_LABEL = 40;

/** For each button that accepts, the smallest element around it that speaks of cookies or consent. */
export function consentNotices(tree: Tree): Set<number> {
  const notices = new Set<number>();
  const tried = new Set<number>();
  for (let button = 0; button < tree.nodes.length; button++) {
    const node = tree.nodes[button];
    if (!(isElement(node) && accepts(tree, button, node))) continue;
    for (let id = node.parent; id >= 0 && !tried.has(id); id = tree.nodes[id].parent) {
      tried.add(id);
      if ((tree.nodes[id] as ElementNode).end - id > MOST_NODES) break;
      const prose = textBesideControls(tree, id);
      if (!COOKIES.test(prose)) continue;
      if (countWords(prose) <= MOST_WORDS) notices.add(id);
      break;
    }
  }
  return notices;
}

function accepts({ nodes }: Tree, id: number, { name, attributes, end }: ElementNode): boolean {
  if (name !== 'a' && name !== 'button' && attributes.type !== 'submit') return false;
  // Programmers name a button in English, whatever it says.
  const names = (): string =>
    `${attributes.id} ${attributes.name} ${attributes.value} ${attributes.class}`;
  if (name !== 'a' && ACCEPT.test(names())) return true;
  let label = '';
  for (let inner = id + 1; inner < Math.min(end, id + 8); inner++) {
    const node = nodes[inner];
    if (!isElement(node)) label += node.text.trim();
  }
  return label.length <= LONGEST_LABEL && ACCEPT.test(label);
}

function textBesideControls(tree: Tree, from: number): string {
  const texts: string[] = [];
  const start = (element: ElementNode): boolean =>
    !(isHidden(element) || element.name === 'a' || element.name === 'button');
  walk(tree, { start, text: (text) => texts.push(text) }, from);
  return texts.join(' ');
}
