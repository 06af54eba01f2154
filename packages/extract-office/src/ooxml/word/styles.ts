import { isSymbolFont } from '@weblode/extract-core';
import type { XmlAttributes } from '@weblode/extract-core/xml';
import { isCodeStyle, listDepthOfStyle, outlineLevelOfStyle } from '../../flow/named-styles.js';
import { type RunStyle, scriptOfOffset } from '../../flow/runs.js';
import type { XmlNode } from '../../package/xml-tree.js';
import { isOn } from '../namespaces.js';

/** What a paragraph, or its style, says about its place in the document. */
export interface ParagraphProperties {
  /** From 0; 9 is body text. */
  outlineLevel?: number;
  listId?: string;
  listLevel?: number;
  /** How deep its items are shown, where that is not their level. */
  listDepth?: number;
  isCode?: boolean;
  run?: RunStyle;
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
    const inherited = resolve(base ? byId.get(base) : undefined, depth + 1);
    const changes = style
      .child('w:rPr')
      ?.children.map(({ name, attributes }) => runChange(name, attributes));
    return {
      ...inherited,
      ...ownProperties(style),
      run: Object.assign({}, inherited.run, ...(changes ?? [])),
    };
  };
  return new Map([...byId].map(([id, style]) => [id, resolve(style, 0)]));
}

export function valueAt(node: XmlNode, ...path: string[]): string | undefined {
  return node.child(...path)?.attributes['w:val'];
}

/** What one child of `w:rPr` changes. */
export function runChange(name: string, attributes: XmlAttributes): RunStyle | undefined {
  const value = attributes['w:val'];
  switch (name) {
    case 'w:b':
      return { bold: isOn(value ?? '1') };
    case 'w:i':
      return { italic: isOn(value ?? '1') };
    case 'w:strike':
      return { struck: isOn(value ?? '1') };
    case 'w:dstrike':
      return isOn(value ?? '1') ? { struck: true } : undefined;
    case 'w:vertAlign':
      return { script: value === 'superscript' ? 'sup' : value === 'subscript' ? 'sub' : null };
    case 'w:position': {
      const script = scriptOfOffset(Number(value));
      return script ? { script } : undefined;
    }
    case 'w:rFonts': {
      const font = attributes['w:ascii'] ?? attributes['w:hAnsi'] ?? attributes['w:asciiTheme'];
      return font ? { font: isSymbolFont(font) ? font : undefined } : undefined;
    }
    default:
      return undefined;
  }
}

function ownProperties(style: XmlNode): ParagraphProperties {
  const name = valueAt(style, 'w:name') ?? '';
  const outline = outlineLevelOfStyle(name) ?? valueAt(style, 'w:pPr', 'w:outlineLvl');
  const listId = valueAt(style, 'w:pPr', 'w:numPr', 'w:numId');
  const listLevel = valueAt(style, 'w:pPr', 'w:numPr', 'w:ilvl');
  return {
    ...(outline !== undefined && { outlineLevel: Number(outline) }),
    ...(listId && { listId }),
    ...(isCodeStyle(name) && { isCode: true }),
    listDepth: listDepthOfStyle(name),
    ...(listLevel && { listLevel: Number(listLevel) }),
  };
}
