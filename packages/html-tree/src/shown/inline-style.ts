import type { Script } from '../text-marks.js';
import type { Attributes, ElementNode } from '../tree.js';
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
const FONT = /(?:^|;)\s*font(?:-family\s*:|\s*:[^;,]*\d[a-z%]*\s)\s*([^;!]*)/i;
const WHITE_SPACE = declaration('white-space');
const ALIGNMENT = declaration('(?:vertical-align|font-variant-position|mso-text-raise)');
const [TOP, BOTTOM] = ['top', 'bottom'].map(declaration);
const WEIGHT = declaration('font-weight');
const SLANT = declaration('font-style');
const SMALL_PRINT = /font-size\s*:\s*(?:smaller|x+-small|[4-8]\d%|0?\.[4-8]\d*r?em)/i;
const LARGE_PRINT =
  /font-size\s*:\s*(?:(?:x+-)?large|[1-9]\d\d%|[1-9][\d.]*em|(?:[2-9]\d|\d{3})[\d.]*p[xt])/i;
const RELATIVE = /position\s*:\s*relative/i;
const BOX = /display\s*:|(?:^|[;\s])width\s*:/i;
/** By unit. Text that is moved less than this is only being aligned. */
const LEAST_SHIFTS = new Map(Object.entries({ em: 0.25, ex: 0.5, pt: 3, px: 4, '%': 25 }));
/** Classes that mean the same in every style sheet. */
const STRUCK_CLASS =
  /(?:^|\s)(?:(?:text-decoration-)?line-through|strike-?through|ql-strike)(?:\s|$)/;
const SCRIPT_CLASS = /(?:^|\s)(?:(sup)(?:erscript)?|subscript)(?:\s|$)/;
const MONOSPACE = /mono|courier|consolas|menlo|monaco/i;

const read = (property: RegExp, style: string): string | undefined =>
  property.exec(style)?.[1].trim().toLowerCase();

/** An element's inline style, with what its classes stand for. */
export function styleOf({ style = '', class: classes }: Attributes): string {
  if (!classes) return style;
  if (STRUCK_CLASS.test(classes)) return `${style};text-decoration:line-through`;
  const script = SCRIPT_CLASS.exec(classes);
  return script ? `${style};vertical-align:${script[1] ? 'super' : 'sub'}` : style;
}

export function styleWithin({ name, attributes }: ElementNode, outer: TextStyle): TextStyle {
  const style = styleOf(attributes);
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
  const style = styleOf(element.attributes);
  const { isStruck, symbolFont, keepsLines } = styleWithin(element, PLAIN);
  const isMoved = scriptOf(style) !== false || /mso-list/i.test(style);
  return isStruck || keepsLines || symbolFont !== undefined || isMoved;
}

/** The declarations that say what a style means. `mayUndo` keeps those that only undo an outer one. */
export function meaningOf(style: string, mayUndo = false): string {
  const element = { name: 'span', attributes: { style }, parent: -1, end: 1 };
  const { isStruck, symbolFont, keepsLines } = styleWithin(element, PLAIN);
  const [font, whiteSpace] = [read(FONT, style), read(WHITE_SPACE, style)];
  const script = scriptOf(style);
  // An offset stays one, since it is a script only in some places.
  const [up, down] = isOffset(style) ? ['.3em', '-.3em'] : ['super', 'sub'];
  return [
    script && `vertical-align:${script === 'sup' ? up : down}`,
    isStruck && 'text-decoration:line-through',
    font && (symbolFont || keepsLines || mayUndo) && `font-family:${font}`,
    whiteSpace && (keepsLines || mayUndo) && `white-space:${whiteSpace}`,
  ]
    .filter(Boolean)
    .join(';');
}

/** The elements that a span's style imitates, outermost first. */
export function elementsImitated(style: string, mayBeScript: () => boolean): string[] {
  const script = scriptOf(style);
  return [
    /^(?:bold|[6-9]00)/.test(read(WEIGHT, style) ?? '') && 'b',
    read(SLANT, style) === 'italic' && 'i',
    script && (!isOffset(style) || mayBeScript()) && script,
  ].filter((name) => name !== false);
}

/** Whether a style that moves text does so without naming a script. */
function isOffset(style: string): boolean {
  return !/^su(?:b|per)$/.test(read(ALIGNMENT, style) ?? '');
}

function scriptOf(style: string): Script | false {
  const alignment = read(ALIGNMENT, style) ?? '';
  if (alignment === 'super' || alignment === 'sub') return alignment === 'sub' ? 'sub' : 'sup';
  if (BOX.test(style) || LARGE_PRINT.test(style)) return false;
  if (alignment.endsWith('top') && SMALL_PRINT.test(style)) return 'sup';
  // A script has a size of its own, where a label that is only nudged has none.
  const offset =
    RELATIVE.test(style) &&
    /font-size/i.test(style) &&
    shiftOf(read(BOTTOM, style)) - shiftOf(read(TOP, style));
  const shift = shiftOf(alignment) || offset || 0;
  return shift !== 0 && (shift > 0 ? 'sup' : 'sub');
}

/** The sign of a length, or 0 for one too short to make a script, or too long. */
function shiftOf(length = ''): number {
  const steps =
    Number.parseFloat(length) / (LEAST_SHIFTS.get(length.replace(/^[-+\d.]+r?/, '')) ?? 0);
  return Math.abs(steps) >= 1 && Math.abs(steps) <= 4 ? Math.sign(steps) : 0;
}

/** Editors wrap a whole paste in a `b` that is not bold. */
export function isUnbolded(style: string): boolean {
  return /^(?:normal|400)/.test(read(WEIGHT, style) ?? '');
}

/** Chat and mail keep the lines of prose with `pre-wrap`, so that alone does not make code. */
export function isStyledAsCode({ name, attributes }: ElementNode): boolean {
  const { style = '' } = attributes;
  const whiteSpace = read(WHITE_SPACE, style);
  if (whiteSpace !== 'pre' && whiteSpace !== 'pre-wrap') return false;
  return name === 'code' || (whiteSpace === 'pre' && name !== 'span') || isMonospaced(attributes);
}

export function isMonospaced({ style }: Attributes): boolean {
  return style !== undefined && MONOSPACE.test(read(FONT, style) ?? '');
}
