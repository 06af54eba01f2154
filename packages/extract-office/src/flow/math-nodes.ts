import type { MathNode } from '@weblode/extract-core';

type MathAttributes = MathNode['attributes'];

export function element(
  name: string,
  children: readonly MathNode[],
  attributes: MathAttributes = {},
): MathNode {
  return { name, attributes, children, text: '' };
}

export function token(name: string, text: string, attributes: MathAttributes = {}): MathNode {
  return { name, attributes, children: [], text };
}

/** A base with an accent or a bar. */
export function marked(base: MathNode, sign: string, isOver: boolean): MathNode {
  return element(isOver ? 'mover' : 'munder', [base, token('mo', sign)]);
}

/** A sum, an integral or the like, with its limits and what it applies to. */
export function operation(sign: MathNode, [lower, upper, body]: readonly MathNode[]): MathNode {
  return element('mrow', [element('msubsup', [sign, lower, upper]), body]);
}
