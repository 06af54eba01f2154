import type { XmlAttributes, XmlHandler } from '@weblode/extract-core/xml';
import { skipping } from '../../package/skipping.js';

/** Undoes the `_x000D_` escapes of ST_Xstring, and gives every line end as a line feed. */
export function unescapeString(text: string): string {
  if (!text.includes('_x')) return text;
  return text
    .replace(/_x([\dA-Fa-f]{4})_/g, (_, hex: string) =>
      String.fromCharCode(Number.parseInt(hex, 16)),
    )
    .replace(/\r\n?/g, '\n');
}

/** Gives `take` the text of each `item` element, without phonetic readings. */
export function richTextHandler(
  item: string,
  textElement: string,
  take: (text: string, attributes: XmlAttributes) => void,
): XmlHandler {
  let value = '';
  let isInText = false;
  let itemAttributes: XmlAttributes = {};
  return skipping({
    skips: (name: string): boolean => name === 'rPh',
    start(name: string, attributes: XmlAttributes): void {
      isInText = name === textElement;
      if (name === item) itemAttributes = attributes;
    },
    text(text: string): void {
      if (isInText) value += text;
    },
    end(name: string): void {
      isInText = false;
      if (name !== item) return;
      take(unescapeString(value), itemAttributes);
      value = '';
    },
  });
}
