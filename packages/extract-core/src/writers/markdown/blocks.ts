import type { Attributes } from '../../parser.js';
import { inRoman } from '../../roman.js';
/** A list item, a quotation or a note: `marker` starts its first line and `indent` the others. */
export interface Container {
  marker: string;
  indent: string;
  /** For an item, whatever identifies its list. */
  readonly list?: object;
  isBegun?: boolean;
}

/** Deeper containers are not indented further, or the output would grow as the depth squared. */
const MAX_DEPTH = 16;
const NUMBERED = /^(\d+)([.)]) /;

/** Stacks blocks, with blank lines between them and their containers' prefixes before them. */
export class Blocks {
  #output = '';
  readonly #containers: Container[] = [];
  /** The containers of the last block. */
  #previous: readonly Container[] | undefined;

  get isAtItemStart(): boolean {
    const container = this.#containers.at(-1);
    return container?.list !== undefined && !container.isBegun;
  }

  /** A container that has begun may be entered again, right after its last block. */
  enter(container: Container): void {
    this.#containers.push(container);
  }

  leave(): void {
    this.#containers.pop();
  }

  /** Whether the last block lies in the container. */
  endsIn(container: Container): boolean {
    return this.#previous?.includes(container) ?? false;
  }

  add(block: string): void {
    if (!block) return;
    const containers = this.#containers.slice(0, MAX_DEPTH);
    if (this.#previous) this.#output += separatorBetween(this.#previous, containers);
    for (const container of containers) {
      this.#output += container.isBegun ? container.indent : container.marker;
      container.isBegun = true;
    }
    this.#previous = containers;
    this.extend(block);
  }

  /** Carries the last block on. */
  extend(text: string): void {
    const indent = indentOf(this.#previous ?? []);
    this.#output += indent
      ? text.replace(/\n(?=(\n?))/g, (_, blank) => `\n${blank ? indent.trimEnd() : indent}`)
      : text;
  }

  take(): string {
    const output = this.#output;
    this.#output = '';
    return output;
  }
}

function separatorBetween(previous: readonly Container[], next: readonly Container[]): string {
  const fresh = next.findIndex(({ isBegun }) => !isBegun);
  const indent = indentOf(fresh < 0 ? next : next.slice(0, fresh));
  const blankLine = `\n${indent.trimEnd()}\n`;
  const item = next[fresh];
  if (!item?.list) return blankLine;
  const sibling = previous[fresh];
  // Only these markers may interrupt the paragraph of an outer item.
  if (!sibling) return next[fresh - 1]?.list && /^(?:-|1[.)])/.test(item.marker) ? '\n' : blankLine;
  const [, number, delimiter] = NUMBERED.exec(item.marker) ?? [];
  const [, lastNumber, lastDelimiter] = NUMBERED.exec(sibling.marker) ?? [];
  if (delimiter !== lastDelimiter) return blankLine;
  // A reader counts on from a list's first number, so any other number needs a list of its own.
  if (number && Number(number) !== Number(lastNumber) + 1)
    return `${blankLine}${indent}<!-- -->${blankLine}`;
  return sibling.list === item.list ? '\n' : blankLine;
}

function indentOf(containers: readonly Container[]): string {
  let indents = '';
  for (const { indent } of containers) indents += indent;
  return indents;
}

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
