// The text of DrawingML shapes (ECMA-376 part 1, 21.1), on slides and on sheets.

import type { Output } from '@weblode/extract-core';
import { type Flow, recordSection, spansOf } from '../../flow/flow.js';
import type { ParagraphStyle } from '../../flow/paragraph-style.js';
import { type Box, inReadingOrder } from '../../flow/reading-order.js';
import { fromPrivateCodes, scriptOf } from '../../flow/runs.js';
import { SlideNumbering } from '../../numbering/lists.js';
import type { Package } from '../../package/package.js';
import type { XmlNode } from '../../package/xml-tree.js';
import { formulaOfOmml } from '../math.js';
import { isOn } from '../namespaces.js';
import type { Relationships } from '../relationships.js';
import { readLinks } from './figures.js';

export interface Drawing {
  readonly root: XmlNode;
  readonly related: Relationships;
  /** Whether to write a shape that fills a placeholder of this type. */
  readonly showsPlaceholder?: (type: string) => boolean;
  /** What a slide's placeholders inherit from: its layout, then that layout's master. */
  readonly templates?: readonly Drawing[];
}

const BULLETS = new Set(['a:buNone', 'a:buChar', 'a:buBlip', 'a:buAutoNum']);
const TITLES = new Set<string | undefined>(['title', 'ctrTitle']);

export async function readDrawing(parts: Package, part: string): Promise<Drawing> {
  return { related: await readLinks(parts, part), root: await parts.tree(part) };
}

/** Writes shapes, tables and figures in a `div` of a class. Those of a slide come in reading order. */
export function writeDrawing(output: Output, kind: string, drawing: Drawing): void {
  recordSection(kind, (flow) => writeShapes(drawing.root, drawing, flow)).playTo(output);
}

function writeShapes(node: XmlNode, drawing: Drawing, flow: Flow): void {
  const { name, attributes, children } = node;
  const { related, showsPlaceholder, templates = [] } = drawing;
  if (name === 'p:sp' || name === 'xdr:sp') {
    const placeholder = placeholderOf(node);
    if (placeholder && showsPlaceholder?.(placeholder.type) === false) return;
    const listStyles = [...node.find('a:lstStyle'), ...listStylesOf(placeholder, templates)];
    writeText(node, related, flow, TITLES.has(placeholder?.type) ? 'title' : listStyles);
    flow.endLists();
  } else if (name === 'a:tbl') {
    const isShown = ({ attributes }: XmlNode): boolean =>
      !isOn(attributes.hMerge) && !isOn(attributes.vMerge);
    flow.table(
      node.find('a:tr').map((row) => row.find('a:tc').filter(isShown)),
      (cell) => writeText(cell, related, flow, []),
      ({ attributes }) => spansOf(attributes.gridSpan, attributes.rowSpan),
    );
  } else if (name === 'c:chart' || name === 'dgm:relIds' || name === 'p:oleObj') {
    flow.attach(related.at(attributes)?.figure);
    flow.formula(related.at(attributes)?.takeFormula?.());
    flow.endParagraph();
  } else {
    const isGroup = name === 'p:spTree' || name === 'p:grpSp';
    const inner = name === 'mc:AlternateContent' ? children.slice(0, 1) : children;
    for (const child of isGroup ? ordered(inner, templates) : inner)
      writeShapes(child, drawing, flow);
  }
}

function ordered(shapes: readonly XmlNode[], templates: readonly Drawing[]): XmlNode[] {
  const placed = shapes
    .filter((shape) => shape.find('a:t', 'm:t', 'c:chart', 'dgm:relIds', 'p:oleObj').length > 0)
    .map((shape) => {
      const own = (shape.name === 'mc:AlternateContent' && shape.children[0]?.children[0]) || shape;
      const placeholder = placeholderOf(own);
      const box = [own, ...modelsOf(placeholder, templates)].map(boxOf).find(Boolean);
      return { shape, isTitle: TITLES.has(placeholder?.type), box };
    });
  return inReadingOrder(placed).map(({ shape }) => shape);
}

function boxOf(shape: XmlNode): Box | undefined {
  const frame =
    shape.child('p:spPr', 'a:xfrm') ?? shape.child('p:grpSpPr', 'a:xfrm') ?? shape.child('p:xfrm');
  const { x, y } = frame?.child('a:off')?.attributes ?? {};
  const { cx = 0, cy = 0 } = frame?.child('a:ext')?.attributes ?? {};
  const [left, top] = [Number(x), Number(y)];
  return frame && { left, top, right: left + Number(cx), bottom: top + Number(cy) };
}

interface Placeholder {
  readonly type: string;
  readonly index: string | undefined;
}

function placeholderOf(shape: XmlNode): Placeholder | undefined {
  const attributes = shape.children[0]?.child('p:nvPr', 'p:ph')?.attributes;
  return attributes && { type: attributes.type ?? 'obj', index: attributes.idx };
}

/** The shapes that a placeholder inherits from: the layout's of its index, then the master's of its type. */
function modelsOf(own: Placeholder | undefined, templates: readonly Drawing[]): XmlNode[] {
  if (!own) return [];
  const kindOf = ({ type }: Placeholder): string => type.replace(/^(?:obj|subTitle)$/, 'body');
  return templates.flatMap(({ root }, generation) =>
    root.find('p:sp').filter((shape) => {
      const other = placeholderOf(shape);
      return (
        other && (generation === 0 ? other.index === own.index : kindOf(other) === kindOf(own))
      );
    }),
  );
}

/** Where a body placeholder gets its bullets: the layout's shape, then the master. */
function listStylesOf(own: Placeholder | undefined, templates: readonly Drawing[]): XmlNode[] {
  if (own?.type !== 'body' && own?.type !== 'obj') return [];
  return [
    modelsOf(own, templates.slice(0, 1))[0]?.child('p:txBody', 'a:lstStyle'),
    templates[1]?.root.child('p:txStyles', 'p:bodyStyle'),
  ].filter((style) => style !== undefined);
}

/** Writes the paragraphs of a shape or a cell as a title, or by its list styles, nearest first. */
function writeText(
  holder: XmlNode,
  related: Relationships,
  flow: Flow,
  look: 'title' | XmlNode[],
): void {
  const numbering = new SlideNumbering();
  for (const paragraph of holder.find('a:p')) {
    for (const run of paragraph.find('a:r', 'a:fld', 'a:br', 'm:oMathPara', 'm:oMath')) {
      if (run.name.startsWith('m:')) flow.formula(formulaOfOmml(run));
      else writeRun(run, related, flow);
    }
    flow.endParagraph(look === 'title' ? { heading: 1 } : itemOf(paragraph, look, numbering));
  }
}

function writeRun(run: XmlNode, related: Relationships, flow: Flow): void {
  const properties = run.child('a:rPr');
  const { b, i, strike = 'noStrike', baseline = '' } = properties?.attributes ?? {};
  const text = run.name === 'a:br' ? '\n' : (run.child('a:t')?.text ?? '');
  flow.text(fromPrivateCodes(properties?.child('a:sym')?.attributes.typeface, text), {
    bold: isOn(b),
    italic: isOn(i),
    struck: strike !== 'noStrike',
    script: scriptOf(Number.parseFloat(baseline)),
    font: properties?.child('a:latin')?.attributes.typeface,
    href: related.url(properties?.child('a:hlinkClick')?.attributes),
  });
}

function itemOf(paragraph: XmlNode, styles: XmlNode[], numbering: SlideNumbering): ParagraphStyle {
  if (paragraph.find('a:t', 'm:t').length === 0) return {};
  const own = paragraph.child('a:pPr');
  const level = Number(own?.attributes.lvl) || 0;
  const sources = [own, ...styles.map((style) => style.child(`a:lvl${level + 1}pPr`))];
  const bullet = sources
    .flatMap((source) => source?.children ?? [])
    .find(({ name }) => BULLETS.has(name));
  if (bullet?.name !== 'a:buAutoNum')
    return numbering.next(level, bullet !== undefined && bullet.name !== 'a:buNone');
  const { type = '', startAt } = bullet.attributes;
  return numbering.next(level, { scheme: type, start: Number(startAt) || 1 });
}
