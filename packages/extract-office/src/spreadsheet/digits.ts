import type { Token } from './format-code.js';

const SIGNIFICANT_DIGITS = 15;
const GENERAL_FRACTION_DIGITS = 10;

/** Rounds half away from zero in decimal, as spreadsheets do: 1.005 gives `['1', '01']`. */
export function roundDecimal(magnitude: number, places: number): [whole: string, fraction: string] {
  const [mantissa, exponent] = magnitude.toExponential(SIGNIFICANT_DIGITS - 1).split('e');
  const digits = mantissa.replace('.', '');
  const kept = Number(exponent) + 1 + places;
  const rounded =
    kept >= SIGNIFICANT_DIGITS
      ? digits.padEnd(kept, '0')
      : String(Number(digits.slice(0, Math.max(kept, 0))) + (digits[kept] >= '5' ? 1 : 0));
  const padded = rounded.padStart(places, '0');
  const point = padded.length - places;
  return [padded.slice(0, point).replace(/^0+/, ''), padded.slice(point)];
}

/** The General format. Whole numbers keep up to 15 digits, since they are often identifiers. */
export function formatGeneral(value: number): string {
  const magnitude = Math.abs(value);
  if (magnitude >= 1e15 || (magnitude < 1e-9 && value !== 0)) {
    const [mantissa, exponent] = value.toExponential(SIGNIFICANT_DIGITS - 1).split('e');
    return `${Number(mantissa)}E${exponent}`;
  }
  const shortest = String(value);
  if (Number.isInteger(value) || (shortest.length <= 11 && magnitude >= 1e-6)) return shortest;
  const [whole, fraction] = roundDecimal(magnitude, GENERAL_FRACTION_DIGITS);
  return `${value < 0 ? '-' : ''}${whole || '0'}${`.${fraction}`.replace(/\.?0*$/, '')}`;
}

/** Fills placeholders from the right. The leftmost takes all the digits that are left over. */
export function fillWhole(tokens: readonly Token[], digits: string, isGrouped = false): string {
  const first = tokens.findIndex(isDigit);
  if (first < 0) return textOf(tokens) + digits;
  let text = '';
  let written = 0;
  for (let i = tokens.length - 1; i >= 0; i--) {
    if (!isDigit(tokens[i])) text = tokens[i].text + text;
    else if (written < digits.length || tokens[i].text === '0') {
      do {
        const separator = isGrouped && written > 0 && written % 3 === 0 ? ',' : '';
        written++;
        text = (written > digits.length ? '0' : digits[digits.length - written]) + separator + text;
      } while (i === first && written < digits.length);
    }
  }
  return text;
}

/** Fills placeholders from the left. Trailing zeros show only where the format has a `0`. */
export function fillFraction(tokens: readonly Token[], digits: string): string {
  const significant = digits.replace(/0+$/, '');
  let text = '';
  let next = 0;
  for (const token of tokens) {
    text += isDigit(token) ? (significant[next++] ?? (token.text === '0' ? '0' : '')) : token.text;
  }
  return text;
}

export function isDigit(token: Token): boolean {
  return token.kind === 'digit';
}

export function isSymbol(token: Token | undefined, text: string): boolean {
  return token?.kind === 'symbol' && token.text === text;
}

export function textOf(tokens: readonly Token[]): string {
  return tokens.map((token) => token.text).join('');
}
