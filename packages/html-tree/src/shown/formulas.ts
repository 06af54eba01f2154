import { childrenOf, findWithin, valueOf as textOf } from '../navigation.js';
import { type ElementNode, isElement, type Tree } from '../tree.js';
import { formulaOfKatex } from './drawn-katex.js';
import { delimit, formulaOf, type MathNode } from './latex.js';

/** These hold a formula twice: as MathML, often hidden, and as it is drawn. */
const DRAWN_WITH_MATHML = /(?:^|\s)(?:katex(?:-display)?|mwe-math-element)(?:\s|$)/;
/** MathJax 2 leaves these before the script that holds the source. */
const DRAWN_BEFORE_SCRIPT = /(?:^|\s)MathJax(?:_\w+)?(?:\s|$)/;
const HOLDS_SOURCE =
  /(?:^|\s)(?:math(?:-container|-tex)?|mwe-math-fallback-image-\w+|latex|tex|arithmatex|mathjax)(?:\s|$)/;
const DELIMITED = /^\s*(?:\\[([]|\\begin\{|\$)/;
const EQUATION_NUMBER = /^\s*\(([\w.]+)\)[¶#]?/;
const MAY_BE_FORMULA = /[mM]ath|tex\b/;
const MAX_DEPTH = 100;
/** What is sought lies this near, and looking no further keeps the walk linear. */
const NEAR = 8;

export function mayBeFormula(classes: string): boolean {
  return classes.length > 2 && MAY_BE_FORMULA.test(classes);
}

/** The formula that an element stands for, '' for a second copy of one, or undefined. */
export function formulaAt(tree: Tree, element: ElementNode, id: number): string | undefined {
  const { name, attributes } = element;
  if (name === 'math' || name.endsWith(':math')) return formulaOf(mathNodeAt(tree, id, 0));
  if (name === 'script') {
    const { type = '' } = attributes;
    return type.startsWith('math/tex')
      ? delimit(textOf(tree, id), /display/.test(type))
      : undefined;
  }
  const classes = attributes.class;
  if (!classes || !mayBeFormula(classes)) return undefined;
  if (DRAWN_WITH_MATHML.test(classes)) {
    const math = findWithin(tree, id, NEAR, (inner) => inner.name === 'math');
    if (math >= 0) return formulaOf(mathNodeAt(tree, math, 0));
    const drawn = findWithin(tree, id, NEAR, (inner) => inner.attributes.class === 'katex-html');
    return drawn < 0 ? undefined : formulaOfKatex(tree, drawn, classes.includes('-display'));
  }
  if (DRAWN_BEFORE_SCRIPT.test(classes)) return isBeforeScript(tree, element) ? '' : undefined;
  if (!HOLDS_SOURCE.test(classes)) return undefined;
  if (name === 'img') return attributes.alt ? delimit(attributes.alt, false) : undefined;
  if (element.end - id > 2 * NEAR) return undefined;
  const inner = tree.nodes.slice(id + 1, element.end).filter(isElement);
  // Sphinx puts an equation's number first, and may draw the equation as a picture.
  const whole = textOf(tree, id);
  const number = inner[0]?.attributes.class === 'eqno' && EQUATION_NUMBER.exec(whole);
  const source = number ? whole.slice(number[0].length) : whole;
  const drawn = source.trim() ? undefined : inner.find((it) => it.name === 'img')?.attributes.alt;
  if (!drawn && (!DELIMITED.test(source) || (inner.length > 0 && !number))) return undefined;
  const latex = delimit(drawn ?? source, name === 'div');
  return number ? latex.replace(/\$+$/, (end) => ` \\tag{${number[1]}}${end}`) : latex;
}

function isBeforeScript({ nodes }: Tree, element: ElementNode): boolean {
  for (let at = element.end, step = 0; at < nodes.length && step < NEAR; step++) {
    const node = nodes[at];
    if (isElement(node) && node.name === 'script') return /^math\/tex/.test(node.attributes.type);
    if (!isElement(node) && node.text.trim()) break;
    at = isElement(node) ? node.end : at + 1;
  }
  return false;
}

function mathNodeAt(tree: Tree, id: number, depth: number): MathNode {
  const { name, attributes } = tree.nodes[id] as ElementNode;
  const children: MathNode[] = [];
  let text = '';
  for (const child of childrenOf(tree, id)) {
    if (isElement(tree.nodes[child]) && depth < MAX_DEPTH)
      children.push(mathNodeAt(tree, child, depth + 1));
    else text += textOf(tree, child);
  }
  return { name: name.slice(name.indexOf(':') + 1), attributes, children, text };
}
