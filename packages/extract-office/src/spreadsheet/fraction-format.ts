import { decimalFormat } from './decimal-format.js';
import { isDigit, textOf } from './digits.js';
import type { Token } from './format-code.js';

const MAX_DENOMINATOR_DIGITS = 7;

/** Compiles a section such as `# ?/?`, `??/??` or `# ?/8`. */
export function fractionFormat(
  tokens: readonly Token[],
  slash: number,
): (magnitude: number) => string {
  let start = slash;
  while (start > 0 && isDigit(tokens[start - 1])) start--;
  let end = slash + 1;
  while (end < tokens.length && tokens[end].kind !== 'literal') end++;
  const pattern = textOf(tokens.slice(slash + 1, end));
  const fixed = /^[1-9]/.test(pattern) ? Number.parseInt(pattern, 10) : 0;
  const largest = 10 ** Math.min(pattern.length || 1, MAX_DENOMINATOR_DIGITS) - 1;
  const isMixed = tokens.slice(0, start).some(isDigit);
  const formatWhole = decimalFormat(tokens.slice(0, start));
  const suffix = textOf(tokens.slice(end));
  return (magnitude: number): string => {
    const denominator = fixed || bestDenominator(magnitude % 1, largest);
    const parts = Math.round(magnitude * denominator);
    if (!isMixed) return `${formatWhole(0)}${parts}/${denominator}${suffix}`;
    const whole = formatWhole(Math.floor(parts / denominator));
    const numerator = parts % denominator;
    if (numerator > 0) return `${whole}${numerator}/${denominator}${suffix}`;
    return (whole.trimEnd() || '0') + suffix;
  };
}

/** The last convergent of the continued fraction that fits, which is the one Excel shows. */
function bestDenominator(fraction: number, largest: number): number {
  let [previous, current] = [0, 1];
  for (let rest = fraction; rest > 1e-9; ) {
    const term = Math.floor(1 / rest + 1e-9);
    if (term * current + previous > largest) break;
    [previous, current] = [current, term * current + previous];
    rest = 1 / rest - term;
  }
  return current;
}
