import type { XmlAttributes } from '@weblode/extract-core/xml';
import type { NoteMark } from '../../flow/flow.js';
import { isCodeStyle, outlineLevelOfStyle, placeOfStyle } from '../../flow/named-styles.js';
import type { ListPlace } from '../../flow/paragraph-style.js';
import { type RunStyle, tellingFont } from '../../flow/runs.js';
import type { List, ListLevel } from '../../numbering/lists.js';
import type { XmlNode } from '../../package/xml-tree.js';
import { isOn, scriptNamed } from '../namespaces.js';

/** What a paragraph, or its style, says about its place in the document. */
export interface ParagraphProperties {
  /** From 0; 9 is body text. */
  outlineLevel?: number;
  listId?: string;
  listLevel?: number;
  namedPlace?: ListPlace;
  isCode?: boolean;
  run?: RunStyle;
}

/** What all the parts of a document share. */
export interface Definitions {
  readonly styles: ReadonlyMap<string | undefined, ParagraphProperties>;
  /** By the `numId` that paragraphs use. */
  readonly lists: ReadonlyMap<string | undefined, List>;
  /** The marks written so far, by the kind and id of their notes. */
  readonly marks: Map<string, NoteMark>;
}

const MAX_ANCESTORS = 16;

export function definitionsOf(styles: XmlNode, numbering: XmlNode): Definitions {
  return { styles: readStyles(styles), lists: readLists(numbering), marks: new Map() };
}

/** Each style's properties, with those that it inherits. */
export function readStyles(root: XmlNode): Definitions['styles'] {
  const byId = new Map(
    root.find('w:style').map((style) => [style.attributes['w:styleId'] ?? '', style]),
  );
  const resolve = (style: XmlNode | undefined, depth: number): ParagraphProperties => {
    if (!style || depth > MAX_ANCESTORS) return {};
    const base = valueAt(style, 'w:basedOn');
    const inherited = resolve(base ? byId.get(base) : undefined, depth + 1);
    const run = { ...inherited.run };
    for (const { name, attributes } of style.child('w:rPr')?.children ?? [])
      Object.assign(run, runChange(name, attributes));
    return { ...inherited, ...ownProperties(style), run };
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
      return { script: scriptNamed(value) };
    case 'w:position':
      return { shift: Number(value) };
    case 'w:sz':
      return { size: Number(value) };
    case 'w:rFonts': {
      const font = attributes['w:ascii'] ?? attributes['w:hAnsi'] ?? attributes['w:asciiTheme'];
      return font ? { font: tellingFont(font) } : undefined;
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
    namedPlace: placeOfStyle(name),
    ...(listLevel && { listLevel: Number(listLevel) }),
  };
}

const LEVEL_COUNT = 9;

function readLists(root: XmlNode): Definitions['lists'] {
  const definitions = root.find('w:abstractNum').map((node) => ({ node, counts: [] }));
  const byId = new Map(definitions.map((it) => [it.node.attributes['w:abstractNumId'], it]));
  const byStyle = new Map(definitions.map((it) => [valueAt(it.node, 'w:styleLink'), it]));
  const lists = new Map<string, List>();
  for (const use of root.find('w:num')) {
    const definition = byId.get(valueAt(use, 'w:abstractNumId'));
    if (!definition) continue;
    // A definition may only point to the list style that holds the levels.
    const style = valueAt(definition.node, 'w:numStyleLink');
    const { node, counts } = (style && byStyle.get(style)) || definition;
    const levels = new Array<ListLevel | undefined>(LEVEL_COUNT).fill(undefined);
    for (const level of [...node.find('w:lvl'), ...use.find('w:lvl')]) {
      if (depthOf(level) in levels) levels[depthOf(level)] = levelOf(level);
    }
    const restarts = new Map<number, number>();
    for (const override of use.find('w:lvlOverride')) {
      const start = valueAt(override, 'w:startOverride');
      if (start) restarts.set(depthOf(override), Number(start) || 0);
    }
    lists.set(use.attributes['w:numId'] ?? '', { levels, counts, restarts });
  }
  return lists;
}

function depthOf({ attributes }: XmlNode): number {
  return Number(attributes['w:ilvl']);
}

function levelOf(level: XmlNode): ListLevel {
  return {
    start: Number(valueAt(level, 'w:start')) || 0,
    format: level.find('w:numFmt').at(-1)?.attributes['w:val'] ?? 'decimal',
    template: valueAt(level, 'w:lvlText') ?? '',
    isLegal: level.child('w:isLgl') !== undefined && isOn(valueAt(level, 'w:isLgl') ?? '1'),
    restartLimit: Number(valueAt(level, 'w:lvlRestart') ?? LEVEL_COUNT),
  };
}
