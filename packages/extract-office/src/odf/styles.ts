import type { XmlAttributes } from '@weblode/extract-core/xml';
import { isCodeStyle, outlineLevelOfStyle, placeOfStyle } from '../flow/named-styles.js';
import type { ListPlace } from '../flow/paragraph-style.js';
import { type RunStyle, scriptOf, tellingFont } from '../flow/runs.js';
import type { ListLevel } from '../numbering/lists.js';
import type { XmlNode } from '../package/xml-tree.js';
import type { NumberFormat } from '../spreadsheet/number-format.js';
import { compileDataStyle, DATA_STYLES } from './data-styles.js';

export interface Style {
  readonly emphasis: RunStyle;
  readonly outlineLevel?: number;
  readonly isCode?: boolean;
  readonly namedPlace?: ListPlace;
  readonly masterPage?: string;
  readonly listStyle?: string;
  readonly dataStyle?: string;
}

const PLAIN: Style = { emphasis: {} };
const LEVEL_COUNT = 10;
const NUMBERED_LEVELS = ['text:list-level-style-number', 'text:outline-level-style'];
const NUMERALS = new Map([
  ['a', 'lowerLetter'],
  ['A', 'upperLetter'],
  ['i', 'lowerRoman'],
  ['I', 'upperRoman'],
]);
/** No style can have this name. */
export const OUTLINE = ' outline';

/** The styles seen so far. Automatic styles of a later part replace those of an earlier one. */
export class Styles {
  readonly #styles = new Map<string | undefined, Style>();
  readonly #lists = new Map<string | undefined, (ListLevel | undefined)[]>();
  readonly #fontFamilies = new Map<string | undefined, string | undefined>();
  readonly #dataStyles = new Map<string | undefined, XmlNode>();
  readonly #formats = new WeakMap<XmlNode, NumberFormat>();

  add(root: XmlNode): void {
    for (const style of root.find(...DATA_STYLES)) {
      this.#dataStyles.set(style.attributes['style:name'] ?? '', style);
    }
    for (const { attributes } of root.find('style:font-face')) {
      this.#fontFamilies.set(attributes['style:name'], attributes['svg:font-family']);
    }
    for (const style of root.find('style:style')) {
      this.#styles.set(style.attributes['style:name'] ?? '', this.#styleOf(style));
    }
    for (const list of root.find('text:list-style', 'text:outline-style')) {
      const levels = new Array<ListLevel | undefined>(LEVEL_COUNT).fill(undefined);
      for (const { attributes } of list.find(...NUMBERED_LEVELS)) {
        const depth = Number(attributes['text:level']) - 1;
        if (depth in levels) levels[depth] = levelOf(attributes, depth);
      }
      const name = list.name === 'text:outline-style' ? OUTLINE : list.attributes['style:name'];
      this.#lists.set(name ?? '', levels);
    }
  }

  get(name: string | undefined): Style {
    return this.#styles.get(name) ?? PLAIN;
  }

  /** How a cell of this style shows its value, if the style says. */
  formatOf(name: string | undefined): NumberFormat | undefined {
    const style = this.#dataStyles.get(this.get(name).dataStyle);
    if (!style) return undefined;
    const format =
      this.#formats.get(style) ?? compileDataStyle(style, (other) => this.#dataStyles.get(other));
    this.#formats.set(style, format);
    return format;
  }

  /** The numbered levels of a list style. The others have bullets. */
  levelsOf(listStyle: string | undefined): (ListLevel | undefined)[] {
    return this.#lists.get(listStyle) ?? [];
  }

  #styleOf(style: XmlNode): Style {
    const { attributes } = style;
    const name = attributes['style:display-name'] ?? attributes['style:name'] ?? '';
    const parent = this.get(attributes['style:parent-style-name']);
    const text = style.find('style:text-properties', 'style:properties')[0]?.attributes ?? {};
    const isCode = isCodeStyle(name) || parent.isCode;
    const isOfText = attributes['style:family'] === 'text';
    // A paragraph style's emphasis is its look, and is not handed down.
    const { bold, italic, ...meaning } = parent.emphasis;
    return {
      emphasis: {
        ...(isOfText ? parent.emphasis : meaning),
        ...this.#emphasisOf(text),
        ...(isOfText && isCode && { code: true }),
      },
      outlineLevel: outlineLevelOfStyle(name) ?? parent.outlineLevel,
      isCode,
      namedPlace: placeOfStyle(name) ?? parent.namedPlace,
      masterPage: attributes['style:master-page-name'],
      listStyle: attributes['style:list-style-name'] ?? parent.listStyle,
      dataStyle: attributes['style:data-style-name'] ?? parent.dataStyle,
    };
  }

  #emphasisOf(text: XmlAttributes): RunStyle {
    const [weight, slant] = [text['fo:font-weight'], text['fo:font-style']];
    const line =
      text['style:text-line-through-style'] ??
      text['style:text-line-through-type'] ??
      text['style:text-crossing-out'];
    const position = text['style:text-position']?.replace('super', '1').replace('sub', '-1');
    const face = text['style:font-name'];
    const font = face ? (this.#fontFamilies.get(face) ?? face) : text['fo:font-family'];
    return {
      ...(weight && { bold: weight === 'bold' || Number(weight) >= 600 }),
      ...(slant && { italic: slant !== 'normal' }),
      ...(line && { struck: line !== 'none' }),
      ...(position && { script: scriptOf(Number.parseFloat(position)) }),
      ...(font && { font: tellingFont(font) }),
    };
  }
}

function levelOf(attributes: XmlAttributes, depth: number): ListLevel {
  const {
    'style:num-format': format = '1',
    'style:num-prefix': prefix = '',
    'style:num-suffix': suffix = '',
  } = attributes;
  const length = Math.min(Number(attributes['text:display-levels']) || 1, depth + 1);
  const numbers = Array.from({ length }, (_, at) => `%${Math.min(depth - length + at + 2, 9)}`);
  return {
    start: Number(attributes['text:start-value']) || 1,
    format: NUMERALS.get(format) ?? 'decimal',
    template: format ? prefix + numbers.join('.') + suffix : '',
  };
}
