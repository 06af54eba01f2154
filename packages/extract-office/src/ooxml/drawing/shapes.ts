// The text of DrawingML shapes (ECMA-376 part 1, 21.1), on slides and on sheets.

import type { Flow, ParagraphStyle } from '../../flow/flow.js';
import { type Box, inReadingOrder } from '../../flow/reading-order.js';
import { fromPrivateCodes, scriptOf } from '../../flow/runs.js';
import { spansOf } from '../../flow/spans.js';
import { SlideNumbering } from '../../numbering/slide-numbering.js';
import type { XmlNode } from '../../package/xml-tree.js';
import { formulaOfOmml } from '../math.js';
import { isOn } from '../namespaces.js';
import { figureAt, type PartLinks } from './figures.js';

export interface ShapeContext extends PartLinks {
  readonly flow: Flow;
  /** Whether to write a shape that fills a placeholder of this type. */
  readonly showsPlaceholder?: (type: string) => boolean;
  /** The list styles that a placeholder inherits, nearest first. */
  readonly listStylesOf?: (placeholder: XmlNode) => (XmlNode | undefined)[];
  /** The shapes that a placeholder takes its place from, nearest first. */
  readonly modelsOf?: (placeholder: XmlNode) => XmlNode[];
}

const BULLETS = new Set(['a:buNone', 'a:buChar', 'a:buBlip', 'a:buAutoNum']);
const TITLES = new Set(['title', 'ctrTitle']);

/** Writes the shapes, tables and figures under a node. Those of a slide come in reading order. */
export function writeShapes(node: XmlNode, context: ShapeContext): void {
  switch (node.name) {
    case 'p:sp':
    case 'xdr:sp':
      writeShape(node, context);
      break;
    case 'p:spTree':
    case 'p:grpSp': {
      const shown = node.children.filter(
        (child) => child.find('a:t', 'm:t', 'c:chart', 'dgm:relIds', 'p:oleObj').length > 0,
      );
      const placed = shown.map((shape) => {
        const own =
          shape.name === 'mc:AlternateContent' ? (shape.children[0]?.children[0] ?? shape) : shape;
        const placeholder = own.children[0]?.child('p:nvPr', 'p:ph');
        const models = (placeholder && context.modelsOf?.(placeholder)) ?? [];
        const isTitle = TITLES.has(placeholder?.attributes.type ?? '');
        return { shape, isTitle, box: [own, ...models].map(boxOf).find(Boolean) };
      });
      for (const { shape } of inReadingOrder(placed)) writeShapes(shape, context);
      break;
    }
    case 'a:tbl':
      writeTable(node, context);
      break;
    case 'c:chart':
    case 'dgm:relIds': {
      const figure = figureAt(context, node.attributes);
      if (figure) context.flow.attach(figure);
      context.flow.endParagraph();
      break;
    }
    case 'p:oleObj':
      context.flow.formula(context.takeFormula(node.attributes['r:id']) ?? '');
      context.flow.endParagraph();
      break;
    case 'mc:AlternateContent':
      if (node.children[0]) writeShapes(node.children[0], context);
      break;
    default:
      for (const child of node.children) writeShapes(child, context);
  }
}

export function placeholderOf(shape: XmlNode): XmlNode | undefined {
  return shape.child('p:nvSpPr', 'p:nvPr', 'p:ph');
}

export function placeholderType(placeholder: XmlNode): string {
  return placeholder.attributes.type ?? 'obj';
}

function writeShape(shape: XmlNode, context: ShapeContext): void {
  const placeholder = placeholderOf(shape);
  const type = placeholder && placeholderType(placeholder);
  if (type && context.showsPlaceholder?.(type) === false) return;
  const inherited = (placeholder && context.listStylesOf?.(placeholder)) ?? [];
  const listStyles = [...shape.find('a:lstStyle'), ...inherited];
  const numbering = new SlideNumbering();
  for (const paragraph of shape.find('a:p')) {
    writeParagraph(
      paragraph,
      context,
      TITLES.has(type ?? '') ? { heading: 1 } : itemOf(paragraph, listStyles, numbering),
    );
  }
  context.flow.endList();
}

function boxOf(shape: XmlNode): Box | undefined {
  const frame =
    shape.child('p:spPr', 'a:xfrm') ?? shape.child('p:grpSpPr', 'a:xfrm') ?? shape.child('p:xfrm');
  const { x, y } = frame?.child('a:off')?.attributes ?? {};
  const { cx = 0, cy = 0 } = frame?.child('a:ext')?.attributes ?? {};
  const [left, top] = [Number(x), Number(y)];
  return frame && { left, top, right: left + Number(cx), bottom: top + Number(cy) };
}

function itemOf(
  paragraph: XmlNode,
  listStyles: readonly (XmlNode | undefined)[],
  numbering: SlideNumbering,
): ParagraphStyle {
  if (paragraph.find('a:t', 'm:t').length === 0) return {};
  const own = paragraph.child('a:pPr');
  const level = Number(own?.attributes.lvl) || 0;
  const sources = [own, ...listStyles.map((style) => style?.child(`a:lvl${level + 1}pPr`))];
  const bullet = sources
    .flatMap((source) => source?.children ?? [])
    .find(({ name }) => BULLETS.has(name));
  if (bullet?.name !== 'a:buAutoNum')
    return numbering.next(level, bullet !== undefined && bullet.name !== 'a:buNone');
  const { type = '', startAt } = bullet.attributes;
  return numbering.next(level, { scheme: type, start: Number(startAt) || 1 });
}

function writeParagraph(
  paragraph: XmlNode,
  { flow, related }: ShapeContext,
  style: ParagraphStyle,
): void {
  for (const run of paragraph.find('a:r', 'a:fld', 'a:br', 'm:oMathPara', 'm:oMath')) {
    if (run.name.startsWith('m:')) {
      flow.formula(formulaOfOmml(run, run.name === 'm:oMathPara'));
      continue;
    }
    const properties = run.child('a:rPr');
    const { b, i, strike = 'noStrike', baseline = '' } = properties?.attributes ?? {};
    const text = run.name === 'a:br' ? '\n' : (run.child('a:t')?.text ?? '');
    flow.text(fromPrivateCodes(properties?.child('a:sym')?.attributes.typeface, text), {
      bold: isOn(b),
      italic: isOn(i),
      struck: strike !== 'noStrike',
      script: scriptOf(Number.parseFloat(baseline)),
      font: properties?.child('a:latin')?.attributes.typeface,
      href: related.url(properties?.child('a:hlinkClick')?.attributes['r:id']),
    });
  }
  flow.endParagraph(style);
}

function writeTable(table: XmlNode, context: ShapeContext): void {
  const { flow } = context;
  flow.open('table');
  for (const row of table.find('a:tr')) {
    flow.open('tr');
    for (const cell of row.find('a:tc')) {
      const { hMerge, vMerge, gridSpan, rowSpan } = cell.attributes;
      if (isOn(hMerge) || isOn(vMerge)) continue;
      flow.open('td', spansOf(gridSpan, rowSpan));
      const numbering = new SlideNumbering();
      for (const paragraph of cell.find('a:p'))
        writeParagraph(paragraph, context, itemOf(paragraph, [], numbering));
      flow.close();
    }
    flow.close();
  }
  flow.close();
}
