// KaTeX's HTML as MathML, for pages that leave its own MathML out.
import { childrenOf, elementsIn, findWithin, valueOf as textOf } from '../navigation.js';
import { type ElementNode, isElement, type Tree } from '../tree.js';
import { delimit, formulaOf, type MathNode } from './latex.js';

const MAX_DEPTH = 100;
const NEAR = 5;

const node = (name: string, children: readonly MathNode[], text = ''): MathNode => ({
  name,
  attributes: {},
  children,
  text,
});

export function formulaOfKatex(tree: Tree, id: number, isDisplay: boolean): string {
  const latex = formulaOf(mathOfKatex(tree, id, 0)).slice(1, -1);
  // Its font has a private sign that strikes the next one.
  return delimit(latex.replaceAll('\ue020', '\\not '), isDisplay);
}

function mathOfKatex(tree: Tree, id: number, depth: number): MathNode {
  if (!isElement(tree.nodes[id]) || depth === MAX_DEPTH)
    return node('mo', [], textOf(tree, id).replaceAll('\u200b', ''));
  const { attributes, end } = tree.nodes[id] as ElementNode;
  const classes = attributes.class?.replaceAll('katex-', '').split(' ') ?? [];
  if (classes.includes('mtable')) return tableOf(tree, id, depth);
  if (classes.includes('text') && end - id < NEAR) return node('mtext', [], textOf(tree, id));
  const children = childrenOf(tree, id).map((child) => mathOfKatex(tree, child, depth + 1));
  const parts = children.filter((it) => it.text.trim() || it.children.length > 0);
  // A stack lists its rows from the bottom. One that reaches below the line is of class `vlist-t2`.
  const [stack] = parts;
  const rows = stack?.children ?? [];
  if (classes.includes('vlist-t'))
    return node(classes.includes('vlist-t2') ? 'deep' : 'high', rows[0]?.children ?? []);
  if (classes.includes('frac-line')) return node('mrow', [], '/');
  if (classes.includes('mfrac') && rows.length > 1) {
    const linethickness = rows.length === 2 ? '0' : undefined;
    return { ...node('mfrac', [rows[rows.length - 1], rows[0]]), attributes: { linethickness } };
  }
  if (classes.includes('msupsub')) return node(scriptsOf(stack), rows);
  if (classes.includes('accent-body') && end - id < NEAR) return node('mo', [], textOf(tree, id));
  if (classes.includes('accent') && rows.length === 2)
    return node('mover', [rows[0], rows[1].children[0] ?? rows[1]]);
  if (classes.includes('op-limits') && rows.length > 1) return limitsOf(tree, id, rows);
  if (classes.includes('sqrt'))
    return parts.length > 1 ? node('mroot', parts.reverse()) : node('msqrt', parts);
  if (parts.at(-1)?.name.startsWith('scripts:')) {
    const { name, children: scripts } = parts.pop() as MathNode;
    return node(name.slice('scripts:'.length), [node('mrow', parts), ...scripts]);
  }
  return node('mrow', parts);
}

function scriptsOf(stack: MathNode | undefined): string {
  if (stack?.children.length === 2) return 'scripts:msubsup';
  return stack?.name === 'deep' ? 'scripts:msub' : 'scripts:msup';
}

/** A matrix is drawn column by column, and its blank cells must keep their places. */
function tableOf(tree: Tree, id: number, depth: number): MathNode {
  const rows: MathNode[][] = [];
  for (const column of elementsIn(tree, id)) {
    const list = findWithin(tree, column, NEAR, ({ attributes }) => attributes.class === 'vlist');
    for (const [at, cell] of (list < 0 ? [] : elementsIn(tree, list)).entries()) {
      rows[at] ??= [];
      rows[at].push(mathOfKatex(tree, cell, depth + 1));
    }
  }
  return node(
    'mtable',
    rows.map((cells) => node('mtr', cells)),
  );
}

/** Of two rows, the lower is the operator if it is a large sign. */
function limitsOf(tree: Tree, id: number, rows: readonly MathNode[]): MathNode {
  const [lowest, second, third] = rows;
  if (third) return node('msubsup', [second, lowest, third]);
  const sign = findWithin(tree, id, 2 * NEAR, (it) => /op-symbol/.test(it.attributes.class));
  return sign < 0 ? node('msub', [second, lowest]) : node('msup', rows);
}
