import { type Line, type Run, type Style, scriptOf, sliceLine } from '../page/line.js';
import { type Block, blockOf, linesOf } from './block.js';

const MARK = /^(?:\d{1,3}|[a-z]|[*∗†‡§¶]{1,3})$/;

/** Pairs each note with the raised marks that refer to it on its page. */
export class Footnotes {
  readonly marks = new WeakMap<Style, string>();
  readonly #used = new Set<string>();

  mark(blocks: Block[], bodySize: number): void {
    blocks.forEach((block, i) => {
      const [first, ...rest] = block.name === 'p' ? block.parts[0] : [];
      const label = first && labelOf(first, bodySize);
      const references = label
        ? referencesTo(label, blocks.slice(0, i).flatMap(linesOf)).filter(
            (style) => !this.marks.has(style),
          )
        : [];
      if (!label || references.length === 0) return;
      let id = /^\w+$/.test(label) ? label : 'note';
      if (this.#used.has(id)) id += `-${this.#used.size + 1}`;
      this.#used.add(id);
      for (const style of references) this.marks.set(style, id);
      const text = blockOf('p', [sliceLine(first, 1), ...rest]);
      text.label = `[${label}]`;
      blocks[i] = blockOf('div', [], [text]);
      blocks[i].attributes = { class: 'footnote', role: 'doc-footnote', 'data-note': id };
    });
  }
}

/** A note starts with its mark, which is raised or else in small print. */
function labelOf(line: Line, bodySize: number): string | null {
  const [{ text, style }, next] = line.runs;
  const isRaised = scriptOf(style, line) === 'sup';
  const label = text.replace(/[.)]$/, '');
  const isSmall = line.size < 0.93 * bodySize && !/^[a-z]$/.test(label);
  return next &&
    MARK.test(label) &&
    (isRaised ? next.isSpaced || isSmall || /^\p{L}{3}/u.test(next.text) : isSmall) &&
    /\p{L}{2}/u.test(line.text)
    ? label
    : null;
}

/** What is raised after a number or a letter or two may be a power, as in "10³" and "km²", and stays raised. */
function referencesTo(label: string, lines: readonly Line[]): Style[] {
  const found: { style: Style; before: Run }[] = [];
  for (const line of lines) {
    line.runs.forEach(({ text, style }, i, runs) => {
      const isWhole =
        i > 0 && text === label && runs[i - 1].style !== style && runs[i + 1]?.style !== style;
      if (isWhole && scriptOf(style, line) === 'sup') found.push({ style, before: runs[i - 1] });
    });
  }
  const sure = found.filter(
    ({ before }) =>
      !/\w/.test(label) || /\p{L}{3}\)?$|[.,;:!?”’"%]$|^\(?(?:19|20)\d\d\)?$/u.test(before.text),
  );
  return sure.map(({ style }) => style);
}
