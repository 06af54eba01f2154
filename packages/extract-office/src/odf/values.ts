import { formulaOf, type MathNode } from '@weblode/extract-core';
import type { XmlAttributes } from '@weblode/extract-core/xml';
import { element } from '../flow/math-nodes.js';
import type { Box } from '../flow/reading-order.js';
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
  const clock = /^PT(\d+)H(\d+)M([\d.]+)S$/.exec(read('time-value') ?? '')?.slice(1);
  const time = clock?.map((part) => part.padStart(2, '0')).join(':') ?? read('time-value');
  const date = read('date-value')?.replace('T', ' ');
  return (
    read('string-value') ?? date ?? time ?? read('boolean-value')?.toUpperCase() ?? value ?? ''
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
export function formulaOfMath(math: XmlNode): string {
  return formulaOf({ ...withoutPrefixes(math), attributes: {} });
}

function withoutPrefixes({ name, attributes, children, text }: XmlNode): MathNode {
  const local = (qualified: string): string => qualified.slice(qualified.indexOf(':') + 1);
  const own = Object.entries(attributes).map(([key, value]) => [local(key), value]);
  return { ...element(local(name), children.map(withoutPrefixes), Object.fromEntries(own)), text };
}

const POINTS_PER_UNIT = new Map(
  Object.entries({ cm: 72 / 2.54, mm: 72 / 25.4, in: 72, inch: 72, pc: 12, px: 0.75 }),
);
const TRANSLATION = /translate\s*\(\s*([^\s,]+)[\s,]+([^\s)]+)/;

export function boxOfShape(attributes: XmlAttributes): Box {
  const pointsOf = (length = ''): number =>
    Number.parseFloat(length) * (POINTS_PER_UNIT.get(length.replace(/^[-\d.]+/, '')) ?? 1);
  // A turned shape has its place in a transform.
  const [, x, y] = TRANSLATION.exec(attributes['draw:transform'] ?? '') ?? [];
  const [left, top] = [pointsOf(attributes['svg:x'] ?? x), pointsOf(attributes['svg:y'] ?? y)];
  const [width, height] = ['svg:width', 'svg:height'].map((key) => pointsOf(attributes[key]) || 0);
  return { left, top, right: left + width, bottom: top + height };
}
