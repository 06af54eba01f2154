import type { Output } from '@weblode/extract-core';
import { separateColumns } from './columns.js';
import type { HeadingScale } from './headings.js';
import { findCompounds, writeLines } from './join-lines.js';
import { boxAround, type Line, type Tag } from './line.js';
import { inReadingOrder, placeFloats } from './order.js';
import { groupParagraphs } from './paragraphs.js';

/** Elements whose text needs no paragraph around it. */
const HOLDS_TEXT = /^(?:h\d|li|td|th)$/;
/** A list draws its own bullets. */
const BULLET = /^[•◦▪■●○‣–\ue000-\uf8ff]\s*/;

/** Writes the text of a page: by its tags where it has them, and by its geometry elsewhere. */
export function writeText(
  lines: readonly Line[],
  root: Tag,
  scale: HeadingScale,
  output: Output,
): void {
  scale.learn(lines);
  const writer = new PageWriter(lines, scale, output);
  // What tags leave out is mostly the running head and foot.
  const { top } = boxAround(lines.filter(({ tag }) => tag));
  const untagged = lines.filter(({ tag }) => !tag);
  writer.writeFlow(untagged.filter((line) => line.top < top));
  writer.writeTag(root);
  writer.writeFlow(untagged.filter((line) => !(line.top < top)));
}

class PageWriter {
  readonly #linesByTag = new Map<Tag | undefined, Line[]>();
  readonly #drawn: ReadonlyMap<Line, number>;
  readonly #compounds: ReadonlySet<string>;
  readonly #scale: HeadingScale;
  readonly #output: Output;

  constructor(lines: readonly Line[], scale: HeadingScale, output: Output) {
    for (const line of lines) {
      if (!this.#linesByTag.get(line.tag)?.push(line)) this.#linesByTag.set(line.tag, [line]);
    }
    this.#drawn = new Map(lines.map((line, i) => [line, i]));
    this.#compounds = findCompounds(lines);
    this.#scale = scale;
    this.#output = output;
  }

  writeFlow(lines: readonly Line[]): void {
    for (const paragraph of inReadingOrder(groupParagraphs(separateColumns(lines)))) {
      this.#output.start(this.#scale.elementFor(paragraph));
      writeLines(paragraph.lines, this.#compounds, this.#output);
      this.#output.end();
    }
  }

  writeTag(tag: Tag): void {
    const { name } = tag;
    if (name !== 'td' && name !== 'th' && this.#linesUnder(tag).length === 0) return;
    if (name) this.#output.start(name);
    const children = [...tag.children];
    const lines = this.#linesByTag.get(tag) ?? [];
    if (name && HOLDS_TEXT.test(name)) {
      // The first paragraph of an item or a cell is its own text, on one line with any label.
      const first =
        children[0]?.name === null && children[0].children.length === 0
          ? children.shift()
          : undefined;
      this.#writeInline(name, [...lines, ...((first && this.#linesByTag.get(first)) ?? [])]);
    } else {
      this.writeFlow(lines);
    }
    for (const child of name ? children : this.#unfloat(children)) this.writeTag(child);
    if (name) this.#output.end();
  }

  #writeInline(name: string, lines: readonly Line[]): void {
    const rows = separateColumns(lines);
    if (name === 'li' && rows.length > 0) dropBullet(rows[0]);
    writeLines(rows, this.#compounds, this.#output);
  }

  #unfloat(tags: readonly Tag[]): Tag[] {
    const blocks = tags.flatMap((tag) => {
      const lines = this.#linesUnder(tag);
      return lines.length > 0
        ? { ...boxAround(lines), lines, tag, drawn: this.#drawn.get(lines[0]) ?? 0 }
        : [];
    });
    return placeFloats(blocks).map(({ tag }) => tag);
  }

  #linesUnder(tag: Tag): Line[] {
    return [
      ...(this.#linesByTag.get(tag) ?? []),
      ...tag.children.flatMap((child) => this.#linesUnder(child)),
    ];
  }
}

/** The label of an item, if it has one, is a piece of its own or starts the first. */
function dropBullet({ runs }: Line): void {
  if (runs[1]?.text === ' ' && runs[0].text.replace(BULLET, '') === '') runs.splice(0, 2);
  else runs[0].text = runs[0].text.replace(BULLET, '') || runs[0].text;
}
