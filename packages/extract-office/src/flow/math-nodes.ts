import type { MathNode } from '@weblode/extract-core';

export function element(
  name: string,
  children: readonly MathNode[],
  attributes: MathNode['attributes'] = {},
): MathNode {
  return { name, attributes, children, text: '' };
}

export function token(
  name: string,
  text: string,
  attributes: MathNode['attributes'] = {},
): MathNode {
  return { name, attributes, children: [], text };
}
