import type { Attributes } from '../../parser.js';
import { inRoman } from '../../roman.js';
import type { Container } from './blocks.js';

const MARKER = /^(\d{1,9})([.)]?)$/;
const STYLED_TYPE = /list-style(?:-type)?\s*:\s*(lower|upper)-(alpha|latin|roman)/i;
/** As Sphinx and Asciidoctor name them. */
const CLASS_TYPE = /\b(lower|upper)(alpha|roman)\b/;

/** An item, and the part of its label that Markdown has no marker for, such as `b)` or `2.1`. */
export interface Item extends Container {
  label: string;
}

/** Numbers the items of one `ul`, `ol` or `dl`. */
export class List {
  last: Item | undefined;
  isInItem = false;
  readonly #type: string | undefined;
  readonly #step: number;
  #next: number;

  constructor(name: string, attributes: Attributes) {
    this.#type = name === 'ol' ? typeOf(attributes) : undefined;
    this.#next = integerOf(attributes.start) ?? 1;
    this.#step = attributes.reversed === undefined ? 1 : -1;
  }

  nextItem({ value }: Attributes): Item {
    const number = integerOf(value) ?? this.#next;
    this.#next = number + this.#step;
    this.last = { marker: '- ', indent: '  ', label: '', list: this };
    if (this.#type) setLabel(this.last, `${spell(number, this.#type)}.`);
    return this.last;
  }
}

export function setLabel(item: Item, label: string): void {
  const [, number, delimiter] = MARKER.exec(label) ?? [];
  item.marker = number ? `${Number(number)}${delimiter || '.'} ` : '- ';
  item.indent = ' '.repeat(item.marker.length);
  item.label = number ? '' : label;
}

function typeOf({ type = '1', style = '', class: classes = '' }: Attributes): string {
  const [, size, system] = STYLED_TYPE.exec(style) ?? CLASS_TYPE.exec(classes) ?? [];
  if (!system) return type;
  const letter = system === 'roman' ? 'i' : 'a';
  return size === 'upper' ? letter.toUpperCase() : letter;
}

function spell(number: number, type: string): string {
  if (!/^[ai]$/i.test(type) || number < 1 || number >= 4000) return String(number);
  const spelt = /a/i.test(type) ? inLetters(number) : inRoman(number);
  return /[AI]/.test(type) ? spelt.toUpperCase() : spelt;
}

function inLetters(number: number): string {
  const letter = String.fromCharCode(97 + ((number - 1) % 26));
  return number > 26 ? inLetters(Math.floor((number - 1) / 26)) + letter : letter;
}

function integerOf(text = ''): number | undefined {
  return /^\s*-?\d{1,8}\s*$/.test(text) ? Number(text) : undefined;
}
