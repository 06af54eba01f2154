import { formulaOf, type MathNode } from '@weblode/extract-core';
import type { XmlAttributes } from '@weblode/extract-core/xml';
import type { XmlNode } from '../package/xml-tree.js';
import type { NumberFormat } from '../spreadsheet/number-format.js';

const DAY = 86_400_000;
const SERIAL_OF_1970 = 25_569;
/** Before March 1900, Excel's calendar has a day too many. */
const FIRST_SURE_SERIAL = 61;
const DURATION = /^(-)?P(?:(\d+)D)?T?(?:(\d+)H)?(?:(\d+)M)?(?:([\d.]+)S)?$/;

/** What a cell that has no paragraph shows (OpenDocument 1.3 part 3, 19.389). */
export function valueOfCell(attributes: XmlAttributes, format?: NumberFormat): string {
  const read = (name: string): string | undefined =>
    attributes[`office:${name}`] ?? attributes[`table:${name}`];
  const value = read('value');
  const type = read('value-type');
  if (value === 'NaN') return '';
  const serial = format && serialOf(value, read('date-value'), read('time-value'));
  if (format && type !== 'string' && type !== 'boolean' && Number.isFinite(serial))
    return format(serial as number);
  if (value && type === 'percentage') return `${Number((Number(value) * 100).toPrecision(15))}%`;
  if (value && type === 'currency') return `${value} ${read('currency') ?? ''}`.trim();
  const time = read('time-value')?.replace(/^PT(\d+)H(\d+)M([\d.]+)S$/, (_, ...parts) =>
    parts
      .slice(0, 3)
      .map((part) => part.padStart(2, '0'))
      .join(':'),
  );
  return (
    read('string-value') ??
    read('date-value')?.replace('T', ' ') ??
    time ??
    read('boolean-value')?.toUpperCase() ??
    value ??
    ''
  );
}

/** A value as Excel would hold it, in which dates and times count days. NaN if it cannot. */
function serialOf(value?: string, date?: string, time?: string): number {
  if (date) {
    const days = Date.parse(date.replace(/(T[\d:.]+).*/, '$1Z')) / DAY + SERIAL_OF_1970;
    return days >= FIRST_SURE_SERIAL ? days : Number.NaN;
  }
  const [whole, sign, ...parts] = DURATION.exec(time ?? '') ?? [];
  if (!whole) return value ? Number(value) : Number.NaN;
  const [days, hours, minutes, seconds] = parts.map((part) => Number(part ?? 0));
  return (sign ? -1 : 1) * (days + (hours * 3600 + minutes * 60 + seconds) / 86_400);
}

/** A formula's `math` element as LaTeX. LibreOffice calls every formula a display, even in a sentence. */
export function formulaOfObject(math: XmlNode): string {
  return formulaOf({ ...withoutPrefixes(math), attributes: {} });
}

function withoutPrefixes({ name, attributes, children, text }: XmlNode): MathNode {
  const local = (qualified: string): string => qualified.slice(qualified.indexOf(':') + 1);
  return {
    name: local(name),
    attributes: Object.fromEntries(
      Object.entries(attributes).map(([key, value]) => [local(key), value]),
    ),
    children: children.map(withoutPrefixes),
    text,
  };
}
