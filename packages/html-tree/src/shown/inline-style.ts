import type { ElementNode } from '../tree.js';
import { isSymbolFont } from './symbol-fonts.js';

/** What an element's style hands down to the text inside it. */
export interface TextStyle {
  readonly isStruck: boolean;
  readonly symbolFont: string | undefined;
  /** Whether a line feed in the source breaks the line. */
  readonly keepsLines: boolean;
}

export const PLAIN: TextStyle = { isStruck: false, symbolFont: undefined, keepsLines: false };

const declaration = (property: string): RegExp =>
  new RegExp(`(?:^|;)\\s*${property}\\s*:\\s*([^;!]*)`, 'i');
const DECORATION = declaration('text-decoration(?:-line)?');
const FONT = declaration('font-family');
const WHITE_SPACE = declaration('white-space');
const ALIGNMENT = declaration('vertical-align');
const WEIGHT = declaration('font-weight');
const SLANT = declaration('font-style');
const MOVES_TEXT = /vertical-align\s*:\s*su|mso-list/i;
const MONOSPACE = /mono|courier|consolas|menlo|monaco/i;

const read = (property: RegExp, style: string): string | undefined =>
  property.exec(style)?.[1].trim().toLowerCase();

export function styleWithin({ name, attributes }: ElementNode, outer: TextStyle): TextStyle {
  const { style = '' } = attributes;
  const face = name === 'font' ? attributes.face : undefined;
  if (!style && !face) return outer;
  const font = (read(FONT, style) ?? face)?.split(',', 1)[0];
  const whiteSpace = read(WHITE_SPACE, style);
  return {
    isStruck: outer.isStruck || /line-through/.test(read(DECORATION, style) ?? ''),
    symbolFont: font === undefined ? outer.symbolFont : isSymbolFont(font) ? font : undefined,
    keepsLines:
      whiteSpace === undefined ? outer.keepsLines : /^(?:pre|break-spaces)/.test(whiteSpace),
  };
}

/** Whether an element's style may tell on the plain text, and not only on how it looks. */
export function changesText(element: ElementNode): boolean {
  const { style = '' } = element.attributes;
  const { isStruck, symbolFont, keepsLines } = styleWithin(element, PLAIN);
  return isStruck || keepsLines || symbolFont !== undefined || MOVES_TEXT.test(style);
}

/** The elements that a span's style imitates, outermost first. */
export function elementsImitated(style: string): string[] {
  const alignment = read(ALIGNMENT, style);
  return [
    /^(?:bold|[6-9]00)/.test(read(WEIGHT, style) ?? '') && 'b',
    read(SLANT, style) === 'italic' && 'i',
    alignment === 'super' ? 'sup' : alignment === 'sub' && 'sub',
  ].filter((name) => name !== false);
}

/** Editors wrap a whole paste in a `b` that is not bold. */
export function isUnbolded(style: string): boolean {
  return /^(?:normal|400)/.test(read(WEIGHT, style) ?? '');
}

/** Chat and mail keep the lines of prose with `pre-wrap`, so that alone does not make code. */
export function isStyledAsCode({ name, attributes }: ElementNode): boolean {
  const { style = '' } = attributes;
  const whiteSpace = read(WHITE_SPACE, style);
  if (whiteSpace !== 'pre-wrap') return whiteSpace === 'pre';
  return name === 'code' || MONOSPACE.test(read(FONT, style) ?? '');
}
