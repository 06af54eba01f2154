import type { Attributes } from '@weblode/extract-core';
import { type Box, boxAround } from '../page/box.js';
import type { Line } from '../page/line.js';

/** An element of the XHTML: its own text, and then the blocks inside it. */
export interface Block extends Box {
  name: string;
  attributes?: Attributes;
  /** The number of an item or a note. */
  label?: string;
  /** Its text in stretches, one for each column or page that it runs through. */
  parts: (readonly Line[])[];
  readonly children: Block[];
}

export function blockOf(name: string, lines: readonly Line[], children: Block[] = []): Block {
  const { left, top, right, bottom } = boxAround(
    children.length > 0 ? [...lines, ...children] : lines,
  );
  return {
    left,
    top,
    right,
    bottom,
    name,
    attributes: undefined,
    label: undefined,
    parts: lines.length > 0 ? [lines] : [],
    children,
  };
}

export function linesOf(block: Block): readonly Line[] {
  if (block.children.length === 0 && block.parts.length === 1) return block.parts[0];
  return gatherLines([], block);
}

function gatherLines(lines: Line[], { parts, children }: Block): Line[] {
  for (const part of parts) for (const line of part) lines.push(line);
  return children.reduce(gatherLines, lines);
}

/** The block must have text. */
export function firstLineOf(block: Block): Line {
  return (
    block.parts[0]?.[0] ??
    firstLineOf(block.children.find(({ left, right }) => left <= right) as Block)
  );
}

export function textOf(block: Block): string {
  return linesOf(block)
    .map(({ text }) => text)
    .join(' ');
}
