// Data styles (OpenDocument 1.3 part 3, 16.29), by way of the format codes of Excel.
import type { XmlNode } from '../package/xml-tree.js';
import { compileFormat, type NumberFormat } from '../spreadsheet/number-format.js';

export const DATA_STYLES: string[] = [
  'number',
  'currency',
  'percentage',
  'date',
  'time',
  'text',
].map((kind) => `number:${kind}-style`);

const CONDITION = /^\s*value\(\)\s*([<>!=]+)\s*(\S+)/;
const MAX_DIGITS = 30;
/** The short and the long form of each. */
const CLOCK_AND_CALENDAR: Readonly<Record<string, readonly string[] | undefined>> = {
  'number:year': ['yy', 'yyyy'],
  'number:month': ['m', 'mm'],
  'number:day': ['d', 'dd'],
  'number:day-of-week': ['ddd', 'dddd'],
  'number:hours': ['h', 'hh'],
  'number:minutes': ['m', 'mm'],
  'number:seconds': ['s', 'ss'],
  'number:am-pm': ['AM/PM', 'AM/PM'],
};

/** `find` gives the styles that this one names for some values, such as those that are not negative. */
export function compileDataStyle(
  style: XmlNode,
  find: (name: string | undefined) => XmlNode | undefined,
): NumberFormat {
  const own = formatOf(style);
  const cases = style.find('style:map').map(({ attributes }) => {
    const [, comparison = '', bound] = CONDITION.exec(attributes['style:condition'] ?? '') ?? [];
    const other = find(attributes['style:apply-style-name']);
    return { comparison, bound: Number(bound), format: other && formatOf(other) };
  });
  // A style that is only for negative values writes their sign itself.
  const parts = cases.some(({ bound }) => bound === 0);
  return (value: number): string => {
    const chosen = cases.find(({ comparison, bound }) => holds(value, comparison, bound));
    return (chosen?.format ?? own)(parts ? Math.abs(value) : value);
  };
}

/** A text style says nothing of numbers, but by its cases. Any other hides them if its parts are blank. */
function formatOf(style: XmlNode): NumberFormat {
  if (style.name === 'number:text-style') return compileFormat('General');
  const code = codeOf(style);
  return code || style.children.length === 0 ? compileFormat(code) : (): string => '';
}

function holds(value: number, comparison: string, bound: number): boolean {
  if (comparison === '!=' || comparison === '<>') return value !== bound;
  return comparison.includes(value < bound ? '<' : value > bound ? '>' : '=');
}

function codeOf(style: XmlNode): string {
  const codes = style.children.map((part) => codeOfPart(part, style.name));
  const isDuration = style.attributes['number:truncate-on-overflow'] === 'false';
  const first = codes.findIndex((code) => /^[hms]/.test(code));
  if (isDuration && first >= 0) codes[first] = codes[first].replace(/^\w+/, '[$&]');
  return codes.join('');
}

function codeOfPart({ name, attributes, text }: XmlNode, kind: string): string {
  const read = (key: string): string | undefined => attributes[`number:${key}`];
  const digits = (key: string, sign: string, least = 0): string =>
    sign.repeat(Math.max(least, Math.min(Number(read(key)) || 0, MAX_DIGITS)));
  const places = digits('decimal-places', '#');
  const certain = read('min-decimal-places')
    ? digits('min-decimal-places', '0')
    : digits('decimal-places', '0');
  const decimals = places && `.${certain}${places.slice(certain.length)}`;
  const units = digits('min-integer-digits', '0');
  const whole =
    read('grouping') === 'true' ? units.padStart(4, '#').replace(/.{3}$/, ',$&') : units;
  switch (name) {
    case 'number:text':
    case 'number:currency-symbol':
      return text.replace(/./gsu, (sign) =>
        sign === '%' && kind === 'number:percentage-style' ? sign : `\\${sign}`,
      );
    case 'number:number': {
      const isGeneral = read('decimal-places') === undefined && whole.length <= 1;
      const thousands = Math.log10(Number(read('display-factor')) || 1) / 3;
      if (isGeneral && kind === 'number:number-style') return 'General';
      return (
        (whole || '#') + decimals + ','.repeat(thousands >= 1 && thousands < 9 ? thousands : 0)
      );
    }
    case 'number:scientific-number':
      return `${whole || '#'}${decimals}E+${digits('min-exponent-digits', '0', 1)}`;
    case 'number:fraction': {
      const under = read('denominator-value') ?? digits('min-denominator-digits', '?', 1);
      return `${read('min-integer-digits') ? `${whole || '#'} ` : ''}?/${under}`;
    }
    default: {
      const code = CLOCK_AND_CALENDAR[name]?.[Number(read('style') === 'long')] ?? '';
      return read('textual') === 'true' ? `mm${code}` : code + decimals;
    }
  }
}
