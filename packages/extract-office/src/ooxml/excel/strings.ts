import { isSymbolFont } from '@weblode/extract-core';
import type { XmlAttributes, XmlHandler } from '@weblode/extract-core/xml';
import type { Run, RunStyle } from '../../flow/runs.js';
import { skipping } from '../../package/skipping.js';
import { isOn } from '../namespaces.js';

/** Undoes the `_x000D_` escapes of ST_Xstring, and gives every line end as a line feed. */
export function unescapeString(text: string): string {
  if (!text.includes('_x')) return text;
  return text
    .replace(/_x([\dA-Fa-f]{4})_/g, (_, hex: string) =>
      String.fromCharCode(Number.parseInt(hex, 16)),
    )
    .replace(/\r\n?/g, '\n');
}

/** What one child of a `font` or an `rPr` changes. */
export function fontChange(name: string, { val }: XmlAttributes): RunStyle | undefined {
  if (name === 'strike') return { struck: isOn(val ?? '1') };
  if (name === 'vertAlign')
    return { script: val === 'superscript' ? 'sup' : val === 'subscript' ? 'sub' : null };
  return (name === 'rFont' || name === 'name') && isSymbolFont(val ?? '')
    ? { font: val }
    : undefined;
}

/** Gathers a string that may come in runs. */
export class RichText {
  readonly #runs: Run[] = [];
  #text = '';
  #style: RunStyle = {};

  start(name: string, attributes: XmlAttributes): void {
    if (name === 'r') this.#endRun();
    const change = fontChange(name, attributes);
    if (change) this.#style = { ...this.#style, ...change };
  }

  text(text: string): void {
    this.#text += text;
  }

  takeRuns(): Run[] {
    this.#endRun();
    return this.#runs.splice(0);
  }

  #endRun(): void {
    if (this.#text) this.#runs.push({ text: unescapeString(this.#text), style: this.#style });
    this.#text = '';
    this.#style = {};
  }
}

/** Gives `take` the runs of each `item` element, without phonetic readings. */
export function richTextHandler(
  item: string,
  textElement: string,
  take: (runs: Run[], attributes: XmlAttributes) => void,
): XmlHandler {
  const value = new RichText();
  let isInText = false;
  let itemAttributes: XmlAttributes = {};
  return skipping({
    skips: (name: string): boolean => name === 'rPh',
    start(name: string, attributes: XmlAttributes): void {
      isInText = name === textElement;
      if (name === item) itemAttributes = attributes;
      else if (!isInText) value.start(name, attributes);
    },
    text(text: string): void {
      if (isInText) value.text(text);
    },
    end(name: string): void {
      isInText = false;
      if (name === item) take(value.takeRuns(), itemAttributes);
    },
  });
}
