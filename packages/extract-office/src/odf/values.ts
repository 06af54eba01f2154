import { formulaOf, type MathNode } from '@weblode/extract-core';
import type { XmlAttributes } from '@weblode/extract-core/xml';
import type { XmlNode } from '../package/xml-tree.js';

/** What a cell that has no paragraph shows (OpenDocument 1.3 part 3, 19.389). */
export function valueOfCell(attributes: XmlAttributes): string {
  const read = (name: string): string | undefined =>
    attributes[`office:${name}`] ?? attributes[`table:${name}`];
  const value = read('value');
  const type = read('value-type');
  if (value === 'NaN') return '';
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
