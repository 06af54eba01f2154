// The text of DrawingML shapes (ECMA-376 part 1, 21.1), on slides and on sheets.
import type { Flow, ListPlace, ParagraphStyle } from '../../flow/flow.js';
import { spansOf } from '../../flow/spans.js';
import type { XmlNode } from '../../package/xml-tree.js';
import { isOn } from '../namespaces.js';
import { figureAt, type PartLinks } from './figures.js';

export interface ShapeContext extends PartLinks {
  readonly flow: Flow;
  /** Whether to write a shape that fills a placeholder of this type. */
  readonly showsPlaceholder?: (type: string) => boolean;
  /** The list styles that a placeholder inherits, nearest first. */
  readonly listStylesOf?: (placeholder: XmlNode) => (XmlNode | undefined)[];
}

const BULLETS = new Map<string, ListPlace['kind'] | null>([
  ['a:buNone', null],
  ['a:buChar', 'ul'],
  ['a:buBlip', 'ul'],
  ['a:buAutoNum', 'ol'],
]);

/** Writes the shapes, tables and figures under a node, in the order that they are stacked. */
export function writeShapes(node: XmlNode, context: ShapeContext): void {
  switch (node.name) {
    case 'p:sp':
    case 'xdr:sp':
      writeShape(node, context);
      break;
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
  const isTitle = type === 'title' || type === 'ctrTitle';
  for (const paragraph of shape.find('a:p')) {
    writeParagraph(
      paragraph,
      context,
      isTitle ? { heading: 1 } : { list: listPlaceOf(paragraph, listStyles) },
    );
  }
  context.flow.endList();
}

function listPlaceOf(
  paragraph: XmlNode,
  listStyles: readonly (XmlNode | undefined)[],
): ListPlace | undefined {
  const own = paragraph.child('a:pPr');
  const level = Number(own?.attributes.lvl) || 0;
  const sources = [own, ...listStyles.map((style) => style?.child(`a:lvl${level + 1}pPr`))];
  const bullet = sources
    .flatMap((source) => source?.children ?? [])
    .find(({ name }) => BULLETS.has(name));
  const kind = bullet && BULLETS.get(bullet.name);
  return kind ? { kind, level } : undefined;
}

function writeParagraph(
  paragraph: XmlNode,
  { flow, related }: ShapeContext,
  style: ParagraphStyle,
): void {
  for (const run of paragraph.find('a:r', 'a:fld', 'a:br', 'm:t')) {
    const properties = run.child('a:rPr');
    flow.text(run.name === 'a:br' ? '\n' : (run.child('a:t') ?? run).text, {
      bold: isOn(properties?.attributes.b),
      italic: isOn(properties?.attributes.i),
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
      for (const paragraph of cell.find('a:p'))
        writeParagraph(paragraph, context, { list: listPlaceOf(paragraph, []) });
      flow.close();
    }
    flow.close();
  }
  flow.close();
}
