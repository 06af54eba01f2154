import { formatCount } from '@weblode/reports/numbers';

export { counted, formatCount, percent } from '@weblode/reports/numbers';

// Control codes and direction overrides: with these, a crawled page could rewrite the screen.
const UNPRINTABLE = /[\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu;

/** Makes a user's text safe to show, on one line. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, ' ');
}

/** Part of a URL as an address bar shows it: `café`, not `caf%C3%A9`. */
export function unescaped(text: string): string {
  try {
    return decodeURI(text);
  } catch {
    return text;
  }
}

/** Such as `; 2 skipped; 1 failed`, for the counts that are not nought. */
export function otherOutcomes(counts: Record<string, number>): string {
  const met = Object.entries(counts).filter(([, count]) => count > 0);
  return met.map(([outcome, count]) => `; ${formatCount(count)} ${outcome}`).join('');
}

/** A bar of `width` columns, filled in proportion. Anything above zero shows. */
export function bar(share: number, width: number): string {
  const filled = Math.min(width, share > 0 ? Math.max(1, Math.round(share * width)) : 0);
  return '█'.repeat(filled) + '░'.repeat(width - filled);
}

/** The columns to lay text out in. A pipe or file gets 100. */
export function screenWidth(): number {
  return (process.stdout.isTTY && process.stdout.columns) || 100;
}

let stringWidth: ((text: string) => number) | undefined;

/** Columns on screen: two for a Chinese character, none for a colour code. */
export function widthOf(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  // It is slow to load, and most runs never get here.
  stringWidth ??= (require('string-width') as typeof import('string-width')).default;
  return stringWidth(text);
}

export function pad(text: string, width: number, align: 'left' | 'right' = 'left'): string {
  const spaces = ' '.repeat(Math.max(0, width - widthOf(text)));
  return align === 'left' ? text + spaces : spaces + text;
}

/** Cuts uncoloured text to a width, ending in `…` if anything was cut. */
export function truncate(text: string, width: number): string {
  if (text.length <= 4 * width && widthOf(text) <= width) return text;
  let kept = '';
  let used = 0;
  for (const character of text) {
    used += widthOf(character);
    if (used >= width) break;
    kept += character;
  }
  return `${kept}…`;
}

const usesColour = process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb';

function style(on: number, off: number): (text: string) => string {
  return (text) => (usesColour ? `\x1b[${on}m${text}\x1b[${off}m` : text);
}

export const bold = style(1, 22);
export const dim = style(2, 22);
export const red = style(31, 39);
export const green = style(32, 39);
const yellow = style(33, 39);
export const cyan = style(36, 39);

/** Marks a match in a passage: by colour on a terminal, and in brackets elsewhere. */
export function mark(text: string): string {
  return usesColour ? bold(yellow(text)) : `[${text}]`;
}

/** For people to paste into a POSIX shell. */
export function shellQuoted(text: string): string {
  return `'${text.replaceAll("'", `'\\''`)}'`;
}
