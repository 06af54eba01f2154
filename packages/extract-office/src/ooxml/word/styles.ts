import { outlineLevelOfStyle } from '../../flow/headings.js';
import type { XmlNode } from '../../package/xml-tree.js';

/** What a paragraph, or its style, says about its place in the document. */
export interface ParagraphProperties {
  /** From 0; 9 is body text. */
  outlineLevel?: number;
  listId?: string;
  listLevel?: number;
}

export type Styles = ReadonlyMap<string | undefined, ParagraphProperties>;

const MAX_ANCESTORS = 16;

/** Each style's properties, with those that it inherits. */
export function readStyles(root: XmlNode): Styles {
  const byId = new Map(
    root.find('w:style').map((style) => [style.attributes['w:styleId'] ?? '', style]),
  );
  const resolve = (style: XmlNode | undefined, depth: number): ParagraphProperties => {
    if (!style || depth > MAX_ANCESTORS) return {};
    const base = valueAt(style, 'w:basedOn');
    return { ...resolve(base ? byId.get(base) : undefined, depth + 1), ...ownProperties(style) };
  };
  return new Map([...byId].map(([id, style]) => [id, resolve(style, 0)]));
}

export function valueAt(node: XmlNode, ...path: string[]): string | undefined {
  return node.child(...path)?.attributes['w:val'];
}

function ownProperties(style: XmlNode): ParagraphProperties {
  const outline =
    outlineLevelOfStyle(valueAt(style, 'w:name') ?? '') ?? valueAt(style, 'w:pPr', 'w:outlineLvl');
  const listId = valueAt(style, 'w:pPr', 'w:numPr', 'w:numId');
  const listLevel = valueAt(style, 'w:pPr', 'w:numPr', 'w:ilvl');
  return {
    ...(outline !== undefined && { outlineLevel: Number(outline) }),
    ...(listId && { listId }),
    ...(listLevel && { listLevel: Number(listLevel) }),
  };
}
