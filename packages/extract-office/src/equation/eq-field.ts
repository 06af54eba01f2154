// Word's EQ field (ECMA-376 part 4, 14.10.4.6), which stores a formula or a ruby only as its instruction.

import { formulaOf, type MathNode } from '@weblode/extract-core';
import { element, marked, operation, token } from '../flow/math-nodes.js';

/** A switch with its options and its opening bracket, an escaped sign, a number, a word or any other sign. */
const TOKEN = /((?:\\[a-z]+(?:\\[^a-z\s]|\s*-?\d+)?\s*)+)\(|\\(.)|[\d.]+|\p{L}+|./gisu;
const RUBY = /\\o(?:\\a[a-z])?\s*\(\\s\\(?:up|do)\s*\d*\([^)]*\)[,;](.*)\)/is;
const CLOSERS = new Map(['()', '[]', '{}', '<>'].map((pair) => [pair[0], pair[1]]));
const MAX_LENGTH = 2000;

/** What an EQ field shows: LaTeX between dollar signs, or the word under a ruby reading. */
export function shownByEq(instruction: string): { latex?: string; text?: string } {
  const source = instruction.slice(0, MAX_LENGTH);
  const ruby = /\\\*\s*jc/.test(source) && RUBY.exec(source);
  if (ruby) return { text: ruby[1] };
  const tokens = source.replace(/\\\*\s*\w+/g, '').matchAll(TOKEN);
  return { latex: formulaOf(element('math', readArguments(tokens, false))) };
}

/** Reads up to the closing bracket. In a switch, the list separator parts the arguments. */
function readArguments(tokens: Iterator<RegExpMatchArray>, isList: boolean): MathNode[] {
  const rows: MathNode[][] = [[]];
  let depth = 0;
  for (let next = tokens.next(); !next.done; next = tokens.next()) {
    const [whole, switches, sign = whole] = next.value;
    const row = rows[rows.length - 1];
    depth += Number(whole === '(') - Number(whole === ')');
    if (isList && depth < 0) break;
    if (switches) row.push(nodeOf(switches.toLowerCase(), readArguments(tokens, true), row));
    else if (isList && depth === 0 && /^[,;]$/.test(whole)) rows.push([]);
    else if (sign.trim()) row.push(token(/\d/.test(sign) ? 'mn' : 'mo', sign));
  }
  return rows.map((row) => element('mrow', row));
}

/** A script takes its base from the `row` so far. */
function nodeOf(switches: string, parts: MathNode[], row: MathNode[]): MathNode {
  const option = (name: string): string | undefined => switches.split(`\\${name}`)[1];
  const whole = element('mrow', parts);
  switch (switches[1]) {
    case 'f':
      return element('mfrac', parts);
    case 'r':
      return parts[0].children.length > 0 && parts[1]
        ? element('mroot', parts.reverse())
        : element('msqrt', parts);
    case 's': {
      const name = parts[1] ? 'msubsup' : option('do') === undefined ? 'msup' : 'msub';
      return element(name, [element('mrow', row.splice(-1)), ...parts.reverse()]);
    }
    case 'i': {
      const sign = option('su') !== undefined ? '∑' : option('pr') !== undefined ? '∏' : '∫';
      return parts.length === 3 ? operation(token('mo', sign), parts) : whole;
    }
    case 'b': {
      const [both, left, right] = ['bc\\', 'lc\\', 'rc\\'].map((name) => option(name)?.[0]);
      const open = both ?? left ?? (right ? '' : '(');
      const close = right ?? (left ? '' : (CLOSERS.get(open) ?? open));
      return element('mfenced', parts, { open, close });
    }
    case 'a': {
      const width = Number.parseInt(option('co') ?? '', 10) || 1;
      const cells = parts.map((part) => element('mtd', [part]));
      const rows = cells.flatMap((_, at) =>
        at % width ? [] : element('mtr', cells.slice(at, at + width)),
      );
      return element('mtable', rows);
    }
    case 'x':
      return option('to') === undefined ? whole : marked(whole, '¯', true);
    default:
      return element(
        'mrow',
        parts.flatMap((part, at) => (at > 0 ? [token('mo', ','), part] : part)),
      );
  }
}
