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

/** ECMA-376 part 1, 18.8.30. Formats that depend on the locale are those of US English. */
const BUILTIN_FORMATS: Readonly<Record<number, string>> = {
  1: '0',
  2: '0.00',
  3: '#,##0',
  4: '#,##0.00',
  5: '"$"#,##0_);("$"#,##0)',
  6: '"$"#,##0_);[Red]("$"#,##0)',
  7: '"$"#,##0.00_);("$"#,##0.00)',
  8: '"$"#,##0.00_);[Red]("$"#,##0.00)',
  9: '0%',
  10: '0.00%',
  11: '0.00E+00',
  12: '# ?/?',
  13: '# ??/??',
  14: 'm/d/yy',
  15: 'd-mmm-yy',
  16: 'd-mmm',
  17: 'mmm-yy',
  18: 'h:mm AM/PM',
  19: 'h:mm:ss AM/PM',
  20: 'h:mm',
  21: 'h:mm:ss',
  22: 'm/d/yy h:mm',
  37: '#,##0_);(#,##0)',
  38: '#,##0_);[Red](#,##0)',
  39: '#,##0.00_);(#,##0.00)',
  40: '#,##0.00_);[Red](#,##0.00)',
  41: '_(* #,##0_);_(* (#,##0);_(* "-"_);_(@_)',
  42: '_("$"* #,##0_);_("$"* (#,##0);_("$"* "-"_);_(@_)',
  43: '_(* #,##0.00_);_(* (#,##0.00);_(* "-"??_);_(@_)',
  44: '_("$"* #,##0.00_);_("$"* (#,##0.00);_("$"* "-"??_);_(@_)',
  45: 'mm:ss',
  46: '[h]:mm:ss',
  47: 'mm:ss.0',
  48: '##0.0E+0',
  49: '@',
};

/** Thai formats that differ from another only in their digits. */
const THAI: Readonly<Record<number, number>> = {
  59: 1,
  60: 2,
  61: 3,
  62: 4,
  67: 9,
  68: 10,
  69: 12,
  70: 13,
  75: 20,
  76: 21,
  78: 45,
  79: 46,
  80: 47,
};

/** The code of a format that files refer to by number alone; `General` if there is none. */
export function builtinFormat(id: number): string {
  // East Asian dates and times: the file does not say which locale's, so they get a neutral form.
  if (id === 32 || id === 33) return BUILTIN_FORMATS[id - 12];
  if ((id >= 27 && id <= 36) || (id >= 50 && id <= 58)) return 'yyyy/m/d';
  return BUILTIN_FORMATS[THAI[id] ?? id] ?? (id >= 71 && id <= 81 ? 'd/m/bbbb' : 'General');
}
