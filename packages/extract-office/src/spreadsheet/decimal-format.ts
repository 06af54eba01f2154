import { fillFraction, fillWhole, isDigit, isSymbol, roundDecimal } from './digits.js';
import type { Token } from './format-code.js';

type Format = (magnitude: number) => string;

/** Compiles a section such as `#,##0.00`, `0%` or `000-00-0000`. */
export function decimalFormat(section: readonly Token[]): Format {
  const { tokens, scale, isGrouped } = readCommas(section);
  const point = tokens.findIndex((token) => isSymbol(token, '.'));
  const before = point < 0 ? tokens : tokens.slice(0, point);
  const after = point < 0 ? [] : tokens.slice(point + 1);
  const places = after.filter(isDigit).length;
  return (magnitude: number): string => {
    const [whole, fraction] = roundDecimal(Math.min(magnitude * scale, Number.MAX_VALUE), places);
    const text = fillWhole(before, whole, isGrouped);
    return point < 0 ? text : `${text}.${fillFraction(after, fraction)}`;
  };
}

/** Compiles a section such as `0.00E+00`, or `##0.0E+0` for exponents in steps of three. */
export function scientificFormat(tokens: readonly Token[], exponentAt: number): Format {
  const mantissa = tokens.slice(0, exponentAt);
  const point = mantissa.findIndex((token) => isSymbol(token, '.'));
  const wholeDigits = (point < 0 ? mantissa : mantissa.slice(0, point)).filter(isDigit).length;
  const places = mantissa.filter(isDigit).length - wholeDigits;
  const step = Math.max(wholeDigits, 1);
  const formatMantissa = decimalFormat(mantissa);
  const [letter, plus] = tokens[exponentAt].text;
  return (magnitude: number): string => {
    const [lead, power] = magnitude.toExponential().split('e').map(Number);
    let exponent = Math.floor(power / step) * step;
    if (roundDecimal(lead * 10 ** (power - exponent), places)[0].length > step) exponent += step;
    const sign = exponent < 0 ? '-' : plus === '+' ? '+' : '';
    const digits = fillWhole(tokens.slice(exponentAt + 1), String(Math.abs(exponent)));
    return formatMantissa(lead * 10 ** (power - exponent)) + letter + sign + digits;
  };
}

/** A comma between digits groups thousands; one after the last digit divides by a thousand. */
function readCommas(section: readonly Token[]): {
  tokens: Token[];
  scale: number;
  isGrouped: boolean;
} {
  const tokens: Token[] = [];
  let scale = 1;
  let isGrouped = false;
  for (const [i, token] of section.entries()) {
    if (isSymbol(token, '%')) scale *= 100;
    if (!isSymbol(token, ',') || tokens.at(-1)?.kind !== 'digit') tokens.push(token);
    else if (section[i + 1]?.kind === 'digit') isGrouped = true;
    else scale /= 1000;
  }
  return { tokens, scale: Math.min(scale, Number.MAX_VALUE), isGrouped };
}
