import { fromSymbolFont } from '@weblode/extract-core';
import { shownByEq } from '../equation/eq-field.js';
import type { Flow } from './flow.js';
import type { RunStyle } from './runs.js';

interface Field {
  instruction: string;
  /** Whether the instruction has ended and the result, which readers see, has begun. */
  isShown: boolean;
  href: string | undefined;
  hasResult?: boolean;
  byDefault?: string;
}

const MAX_NESTING = 64;

/** Follows nested fields ([MS-DOC] 2.8.25), to hide their instructions and find their links. */
export class Fields {
  #open: Field[] = [];

  get href(): string | undefined {
    return this.#open.at(-1)?.href;
  }

  begin(): void {
    if (this.#open.length < MAX_NESTING)
      this.#open.push({ instruction: '', isShown: false, href: this.href });
  }

  separate(): void {
    const field = this.#open.at(-1);
    if (!field || field.isShown) return;
    field.isShown = true;
    field.href = targetOf(field.instruction) ?? field.href;
  }

  /** Writes what a field shows where Word stores no result: a symbol, a formula or a button's text. */
  end(flow: Flow | undefined, style: RunStyle): void {
    const field = this.#open.pop();
    if (!flow || !field || field.hasResult) return;
    const { text = field.byDefault ?? '', latex } = shownBy(field.instruction);
    if (this.#open.some(({ isShown }) => !isShown)) this.absorb(text);
    else {
      flow.text(text, { ...style, font: undefined });
      flow.formula(latex);
    }
  }

  /** Gives the open field a text to show if it has no result. */
  showByDefault(text: string): void {
    const field = this.#open.at(-1);
    if (field) field.byDefault = text;
  }

  /** Takes the text if it belongs to an instruction. */
  absorb(text: string): boolean {
    const field = this.#open.findLast(({ isShown }) => !isShown);
    if (field) field.instruction += text;
    else if (this.#open.length > 0) this.#open[this.#open.length - 1].hasResult = true;
    return field !== undefined;
  }

  /** A field that is never closed must not hide the rest of the document. */
  endParagraph(): void {
    for (const field of this.#open) field.isShown = true;
  }
}

function shownBy(instruction: string): { latex?: string; text?: string } {
  const [, name = '', rest = ''] = /^\s*(\w+)\s*(.*)/s.exec(instruction) ?? [];
  if (/^EQ$/i.test(name)) return shownByEq(rest);
  if (/^(?:MACRO|GOTO)BUTTON$/i.test(name)) return { text: rest.replace(/^\S+/, '').trim() };
  const [, code, font = ''] = /^(\w+)(?:.*?\\f\s*"([^"]*)")?/i.exec(rest) ?? [];
  const isSign = /^SYMBOL$/i.test(name) && Number(code) >= 0x20;
  return isSign ? { text: fromSymbolFont(font, String.fromCharCode(Number(code))) } : {};
}

function targetOf(instruction: string): string | undefined {
  const [name, ...words] = (instruction.match(/"[^"]*"|\S+/g) ?? []).map((word) =>
    word.replaceAll('"', ''),
  );
  if (name?.toUpperCase() !== 'HYPERLINK') return undefined;
  let address = '';
  let fragment = '';
  for (let i = 0; i < words.length; i++) {
    if (words[i] === '\\l') fragment = `#${words[++i] ?? ''}`;
    else if (words[i] === '\\o' || words[i] === '\\t') i++;
    else if (!/^\\.$/.test(words[i])) address ||= words[i].replaceAll('\\\\', '\\');
  }
  return address + fragment || undefined;
}

export function boxOf(isTicked: boolean): string {
  return isTicked ? '☒' : '☐';
}

/** What a check box shows, or a drop-down list of `entries`. A result of 25 means the default. */
export function valueOfField(
  result: number = 25,
  byDefault: number = 0,
  entries?: readonly string[],
): string {
  const chosen = result === 25 ? byDefault : result;
  return entries ? (entries[chosen] ?? '') : boxOf(chosen === 1);
}
