import { format, isDateFormat, isValidFormat } from 'numfmt';
import { localizeDates } from './locale-dates.js';

export type NumberFormat = (value: number) => string;

/** Excel's own limit is 255 characters. */
const MAX_CODE_LENGTH = 512;
const DAYS_FROM_1900_TO_1904 = 1462;
const LOCALE = /\[\$([^\]"-]*)-[^\]]*\]/g;
const ELAPSED_TIME = /\[(?:h+|m+|s+)\]/i;
/** A negative number under a date format stays a number. */
const OPTIONS = { dateSpanLarge: false };

/**
 * Compiles a spreadsheet number format, such as `#,##0.00;(#,##0.00)`, to a function that gives
 * what the cell shows, without its padding. A code that is not valid is read as `General`.
 */
export function compileFormat(code: string, options: { date1904?: boolean } = {}): NumberFormat {
  if (/^(?:general|@)?$/i.test(code) || code.length > MAX_CODE_LENGTH || !isValidFormat(code)) {
    return formatGeneral;
  }
  const isDuration = ELAPSED_TIME.test(code);
  const shift = options.date1904 && isDateFormat(code) && !isDuration ? DAYS_FROM_1900_TO_1904 : 0;
  // A locale in the code names a date's months. It does not change a number's separators.
  const pattern = isDateFormat(code) ? code : code.replace(LOCALE, '"$1"');
  const [positive, negative = `-${positive}`] = pattern.split(';');
  const patternFor = isDateFormat(code) ? localizeDates(code) : (): string => pattern;
  return (value: number): string => {
    if (!Number.isFinite(value) || (value < 0 && shift > 0)) return formatGeneral(value);
    // The library has no negative durations, which time sheets use.
    const text =
      value < 0 && isDuration && isValidFormat(negative)
        ? format(negative, -value)
        : format(patternFor(value + shift), value + shift, OPTIONS);
    return text.replace(/ {2,}/g, ' ').trim();
  };
}

/** Excel fits General to 11 characters. We keep up to 15 digits, since they are often identifiers. */
function formatGeneral(value: number): string {
  const magnitude = Math.abs(value);
  if (!Number.isFinite(value)) return String(value);
  if (magnitude >= 1e15 || (magnitude < 1e-9 && value !== 0)) {
    const [mantissa, exponent] = value.toExponential(14).split('e');
    return `${Number(mantissa)}E${exponent}`;
  }
  const shortest = String(value);
  if (Number.isInteger(value) || (shortest.length <= 11 && magnitude >= 1e-6)) return shortest;
  return magnitude < 1e-6
    ? format('0.##########', value)
    : String(Number(Number(value.toPrecision(15)).toFixed(10)));
}
