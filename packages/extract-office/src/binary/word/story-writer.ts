import type { Output } from '@weblode/extract-core';
import { BULLET, type List, nextLabel } from './lists.js';
import type { Paragraph, Span } from './paragraphs.js';
import { isOn, type Properties } from './properties.js';

const TABLE_ELEMENTS = ['table', 'tr', 'td'];
const MAX_TABLE_DEPTH = 32;
const BODY_TEXT_LEVEL = 9;

/** Rebuilds nested tables and lists from Word's flat sequence of paragraphs ([MS-DOC] 2.4.3). */
export class StoryWriter {
  readonly #output: Output;
  readonly #lists: readonly List[];
  /** How many of table, tr, td, table, tr, td… are open. */
  #tableElements = 0;
  /** The level of each open bulleted list, which has its last item open too. */
  readonly #bulletLevels: number[] = [];

  constructor(output: Output, lists: readonly List[]) {
    this.#output = output;
    this.#lists = lists;
  }

  write({ spans, properties, endsCell }: Paragraph): void {
    const cell = 3 * tableDepthOf(properties, endsCell);
    const endsRow = cell > 0 && isOn(cell > 3 ? properties.endsInnerRow : properties.endsRow);
    if (endsRow && spans.length === 0) {
      this.#moveTo(Math.min(this.#tableElements, cell - 2));
      return;
    }
    this.#moveTo(cell);
    this.#writeBlock(spans, properties);
    if (endsCell && cell > 0) this.#moveTo(cell - 1);
  }

  finish(): void {
    this.#closeBullets(-1);
    this.#moveTo(0);
  }

  #moveTo(count: number): void {
    if (count !== this.#tableElements) this.#closeBullets(-1);
    for (; this.#tableElements > count; this.#tableElements--) this.#output.end();
    while (this.#tableElements < count)
      this.#output.start(TABLE_ELEMENTS[this.#tableElements++ % 3]);
  }

  #writeBlock(
    spans: readonly Span[],
    { list = 0, listLevel = 0, outlineLevel = BODY_TEXT_LEVEL }: Properties,
  ): void {
    const label = this.#lists[list - 1] ? nextLabel(this.#lists[list - 1], listLevel) : '';
    if (spans.length === 0) return;
    const isHeading = outlineLevel < BODY_TEXT_LEVEL;
    if (label === BULLET && !isHeading) {
      this.#startBullet(listLevel);
      this.#writeSpans(spans);
      return;
    }
    this.#closeBullets(-1);
    this.#output.start(isHeading ? `h${Math.min(outlineLevel + 1, 6)}` : 'p');
    if (label !== BULLET && label !== '') this.#output.text(`${label} `);
    this.#writeSpans(spans);
    this.#output.end();
  }

  #startBullet(level: number): void {
    this.#closeBullets(level);
    if (this.#bulletLevels.at(-1) === level) this.#output.end();
    else {
      this.#output.start('ul');
      this.#bulletLevels.push(level);
    }
    this.#output.start('li');
  }

  #closeBullets(keptLevel: number): void {
    while ((this.#bulletLevels.at(-1) ?? -1) > keptLevel) {
      this.#bulletLevels.pop();
      this.#output.end();
      this.#output.end();
    }
  }

  #writeSpans(spans: readonly Span[]): void {
    const output = this.#output;
    for (const [index, { text, bold, italic, href }] of spans.entries()) {
      if (href && href !== spans[index - 1]?.href) output.start('a', { href });
      if (bold) output.start('b');
      if (italic) output.start('i');
      for (const [number, line] of text.split('\n').entries()) {
        if (number > 0) output.element('br');
        output.text(line);
      }
      if (italic) output.end();
      if (bold) output.end();
      if (href && href !== spans[index + 1]?.href) output.end();
    }
  }
}

function tableDepthOf({ tableDepth, inTable }: Properties, endsCell: boolean): number {
  return Math.min(tableDepth || (isOn(inTable) || endsCell ? 1 : 0), MAX_TABLE_DEPTH);
}
