// MTEF as MathML, from which LaTeX is written.

import type { MathNode } from '@weblode/extract-core';
import { element, marked, operation, token } from '../flow/math-nodes.js';
import type { Character, Item, Template } from './records.js';

const Typeface = { text: 1, function: 2, vector: 7, number: 8 } as const;
/** For the typefaces whose characters join into words and numbers. */
const TOKENS: Readonly<Record<number, string | undefined>> = {
  [Typeface.text]: 'mtext',
  [Typeface.function]: 'mi',
  [Typeface.number]: 'mn',
};
const ACCENTS = byNumber('2˙ 3¨ 8˜ 9ˆ 11→ 12← 13↔ 14→ 15← 17¯ 19⌢ 20⌣');
const PRIMES = byNumber('5′ 6″ 18‴');
const [NOT, MID_BAR, UNDERBAR] = [10, 16, 29];
const FENCES = ['⟨⟩', '()', '{}', '[]', '||', '‖‖', '⌊⌋', '⌈⌉', '⟦⟧'];
const FUNCTION = /^(?:(?:arc)?(?:sin|cos|tan|cot)h?|exp|ln|log|lim|max|min)$/;
const MAX_MARKS = 4;
const OPERATORS = '∑∏∐⋃⋂';

export function rowOf(items: readonly Item[]): MathNode {
  const row: MathNode[] = [];
  let joinable: number | undefined;
  for (const item of items) {
    const last = row.at(-1);
    const isPlain = item.kind === 'character' && item.items.length === 0;
    const typeface = isPlain ? typefaceOf(item, joinable) : undefined;
    if (isPlain && last && typeface === joinable && TOKENS[typeface ?? 0]) {
      row[row.length - 1] = { ...last, text: last.text + signOf(item) };
    } else if (item.kind === 'character') row.push(characterOf(item));
    else if (item.kind === 'template') {
      const template = item.version === 3 ? inVersion5(item) : item;
      const isScript = template.selector >= 27 && template.selector <= 29;
      // A second script stands by itself, or a chain of them would nest without limit.
      const base =
        isScript && !(template.variation & 1) && last?.name !== 'msubsup' ? row.pop() : undefined;
      row.push(templateOf(template, withTrueKind(base ?? element('mrow', []))));
    } else if (item.kind === 'line') row.push(rowOf(item.items));
    else if (item.kind !== 'mark')
      row.push(tableOf(item.items, 'columns' in item ? item.columns : 1));
    joinable = typeface;
  }
  return element('mrow', row.map(withTrueKind));
}

/** LibreOffice saves numbers and the names of functions as text. */
function withTrueKind(node: MathNode): MathNode {
  if (node.name !== 'mtext') return node;
  if (/^\d[\d.,]*$/.test(node.text)) return { ...node, name: 'mn' };
  return FUNCTION.test(node.text) ? { ...node, name: 'mi' } : node;
}

/** A decimal point belongs to its number, and other punctuation to no word, whatever their typeface. */
function typefaceOf(character: Character, before: number | undefined): number | undefined {
  const { typeface } = character;
  const sign = signOf(character);
  if (sign === '.' && before === Typeface.number) return before;
  return typeface === Typeface.function && !/[a-z]/i.test(sign) ? undefined : typeface;
}

/** The private codes are spaces, alignment marks and pieces of large signs. */
function signOf({ code }: Character): string {
  const sign = String.fromCharCode(code);
  return /\p{C}/u.test(sign) ? '' : sign;
}

function characterOf(character: Character): MathNode {
  const { typeface, items } = character;
  const look = typeface === Typeface.vector ? { mathvariant: 'bold' } : {};
  let node = token(TOKENS[typeface] ?? 'mi', signOf(character), look);
  for (const mark of items.slice(0, MAX_MARKS)) {
    if (mark.kind !== 'mark') continue;
    const { code } = mark;
    if (ACCENTS.has(code)) node = marked(node, ACCENTS.get(code) ?? '', true);
    else if (PRIMES.has(code)) node = element('mrow', [node, token('mo', PRIMES.get(code) ?? '')]);
    else if (code === UNDERBAR) node = marked(node, '_', false);
    else if (code === NOT || code === MID_BAR) node = struck(node);
  }
  return node;
}

function tableOf(items: readonly Item[], columns: number): MathNode {
  const cells = items.map((item) => rowOf([item]));
  const rows: MathNode[] = [];
  while (cells.length > 0) rows.push(element('mtr', cells.splice(0, columns || 1)));
  return element('mtable', rows);
}

/** `base` is what a script is attached to. */
function templateOf({ selector, variation, items }: Template, base: MathNode): MathNode {
  const slots = items.filter(({ kind }) => kind !== 'character').map((slot) => rowOf([slot]));
  const [first, second, third, fourth] = [0, 1, 2, 3].map((at) => slots[at] ?? element('mrow', []));
  const has = (bit: number): boolean => (variation & bit) !== 0;
  const operator = (sign: MathNode): MathNode => operation(sign, [second, third, first]);
  const own = items.filter((item) => item.kind === 'character').map(signOf);
  if (selector < FENCES.length) {
    // LibreOffice says which fences it means only in the characters.
    const isSpelled = own.length === 2 && /^[({[|]$/.test(own[0]);
    const [open, close] = isSpelled ? own : FENCES[selector];
    return fenced([first], has(1) ? open : '', has(2) ? close : '');
  }
  if (selector >= 16 && selector <= 20) return operator(token('mo', OPERATORS[selector - 16]));
  switch (selector) {
    case 9:
      return fenced([first], '()[]'[variation & 3], '()[]'[(variation >> 4) & 3]);
    case 10:
      return has(1) ? element('mroot', [first, second]) : element('msqrt', [first]);
    case 11:
      return element('mfrac', [first, second]);
    case 12:
    case 13:
      return marked(first, '¯', selector === 13);
    case 14: {
      const single = has(0x10) && has(0x20) ? '↔' : has(0x10) ? '←' : '→';
      const arrow = token('mo', has(1) ? '⇄' : has(2) ? '⇌' : single);
      return element('munderover', [arrow, second, first]);
    }
    case 15:
      return operator(token('mo', (has(0xc) ? '∮∮∯∰' : '∫∫∬∭')[variation & 3]));
    case 21:
    case 22:
      return operator(slots.length > 3 ? fourth : token('mo', own.join('')));
    case 23:
      return element('munderover', [first, second, third]);
    case 24:
    case 25:
      return element(has(1) ? 'mover' : 'munder', [
        marked(first, has(1) ? '⏞' : '⏟', has(1)),
        second,
      ]);
    case 26:
      return element('mover', [marked(fenced([first], ')', ''), '¯', true), second]);
    case 27:
    case 28:
    case 29:
      return element('msubsup', [base, first, second]);
    case 30: {
      const sides = [first, second].filter((_, side) => has(1 << side));
      return fenced(sides, has(1) ? '⟨' : '|', has(2) ? '⟩' : '|');
    }
    case 31:
      return marked(first, '→←→↔'[variation & 3], !has(4));
    case 32:
    case 33:
    case 34:
      return marked(first, '˜ˆ⌢'[selector - 32], true);
    case 36:
      return struck(first);
    case 37:
      return element('menclose', [first]);
    default:
      return element('mrow', slots);
  }
}

/** Version 3 has a selector for much that version 5 says in the variation. */
function inVersion5(template: Template): Template {
  const { selector: old, variation: kind, items } = template;
  const as = (selector: number, variation = 0): Template => ({ ...template, selector, variation });
  if (old <= 7) return as(old, kind || 3);
  if (old <= 12) return as(9, [0x22, 0x33, 0x23, 0x12, 0x30][old - 8]);
  if (old >= 18 && old <= 20) {
    const arrow = as(14, [0x10, 0x20, 0x30][old - 18]);
    return kind ? { ...arrow, items: [{ kind: 'line', items: [] }, ...items] } : arrow;
  }
  if (old >= 21 && old <= 26) {
    const isLoop = old === 21 ? kind >= 3 : old <= 23 ? kind >= 2 : old === 24 ? kind === 2 : !kind;
    return as(15, ((old - 21) % 3) + 1 + (isLoop ? 4 : 0));
  }
  if (old >= 29 && old <= 38) return as(16 + ((old - 29) >> 1));
  const others: Record<number, Template | undefined> = {
    13: as(10, kind),
    14: as(11),
    15: as(29),
    16: as(12),
    17: as(13),
    27: as(24, 1),
    28: as(24),
    39: as(23),
    40: as(26),
    41: as(11),
    42: as(21),
    43: as(22),
    44: as(29, 1),
    45: as(30, kind || 3),
    46: as(31, kind + 5),
    47: as(31, kind + 1),
    48: as(34),
  };
  return others[old] ?? as(Infinity);
}

function fenced(parts: readonly MathNode[], open: string, close: string): MathNode {
  return element('mfenced', parts, { open, close, separators: '|' });
}

function struck(base: MathNode): MathNode {
  return element('menclose', [base], { notation: 'updiagonalstrike' });
}

function byNumber(list: string): ReadonlyMap<number, string> {
  return new Map(list.split(' ').map((pair) => [Number.parseInt(pair, 10), pair.slice(-1)]));
}
