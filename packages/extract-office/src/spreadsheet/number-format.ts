import { dateFormat, isDatePart } from './date-format.js';
import { decimalFormat, scientificFormat } from './decimal-format.js';
import { formatGeneral, isDigit, isSymbol } from './digits.js';
import { parseFormatCode, type Section, type Token } from './format-code.js';
import { fractionFormat } from './fraction-format.js';

export type NumberFormat = (value: number) => string;

/**
 * Compiles a spreadsheet number format, such as `#,##0.00;(#,##0.00)`, to a function that gives
 * what the cell shows, without its padding. Compile once for each format, not for each cell.
 */
export function compileFormat(code: string, options: { date1904?: boolean } = {}): NumberFormat {
  if (code === '' || code === 'General') return formatGeneral;
  const sections = parseFormatCode(code).slice(0, 3);
  if (sections.length > 1 && sections.at(-1)?.tokens.some(isTextPlaceholder)) sections.pop();
  const formats = sections.map(({ tokens }) => sectionFormat(tokens, options.date1904 ?? false));
  return (value: number): string => {
    const chosen = Number.isFinite(value) ? chooseSection(sections, value) : -1;
    if (chosen < 0) return formatGeneral(value);
    const text = formats[chosen](Math.abs(value)).trim();
    if (value >= 0 || showsOwnSign(sections, chosen)) return text;
    const { tokens } = sections[chosen];
    if (tokens.some((token) => token.kind === 'date') && !tokens.some(isElapsed)) {
      return formatGeneral(value);
    }
    return /[1-9]/.test(text) ? `-${text}` : text;
  };
}

function chooseSection(sections: readonly Section[], value: number): number {
  const last = sections.length - 1;
  return sections.findIndex(({ condition }, i) => {
    if (condition) return condition(value);
    if (i === last) return true;
    return i === 0 ? value > 0 || (value === 0 && last === 1) : value < 0;
  });
}

/** A section that only negative numbers can reach draws the sign itself, or chooses not to. */
function showsOwnSign(sections: readonly Section[], chosen: number): boolean {
  const { condition } = sections[chosen];
  if (condition) return !condition(Number.MIN_VALUE) && !condition(Number.MAX_VALUE);
  return chosen === 1 && (sections.length === 3 || !sections[0].condition);
}

function sectionFormat(tokens: readonly Token[], date1904: boolean): NumberFormat {
  if (tokens.some(isDatePart)) return dateFormat(tokens, date1904);
  if (!tokens.some(isDigit)) {
    return (value: number): string =>
      tokens.map(({ kind, text }) => (kind === 'general' ? formatGeneral(value) : text)).join('');
  }
  const exponent = tokens.findIndex((token) => token.kind === 'exponent');
  if (exponent >= 0) return scientificFormat(tokens, exponent);
  const slash = tokens.findIndex(
    (token, i) => isSymbol(token, '/') && tokens[i - 1]?.kind === 'digit',
  );
  return slash >= 0 ? fractionFormat(tokens, slash) : decimalFormat(tokens);
}

function isTextPlaceholder(token: Token): boolean {
  return token.kind === 'general' && token.text === '@';
}

function isElapsed(token: Token): boolean {
  return token.kind === 'elapsed';
}
