import { type Line, type Style, scriptOf, sliceLine } from '../page/line.js';
import { type Block, blockOf, linesOf } from './block.js';
import { SMALL_PRINT } from './typography.js';

const MARK = /^(?:\d{1,3}|[a-z]|[*∗†‡§¶]{1,3})$/;

const WORD_END = /\p{L}{3}\)?$|[.,;:!?”’"%]$|^\(?(?:19|20)\d\d\)?$/u;
/** What is raised after this is a power, as in "10³", "km²" and "(a + b)²". */
const BASE = /(?:^|[^\p{L}\d.,])(?:\d{1,2}|\p{L}{1,2})$|\d\p{L}{1,2}$|[)\]]$/u;

interface Raised {
  readonly label: string;
  readonly style: Style;
  /** The word that it follows. */
  readonly before: string;
}

/** Pairs each note with the raised marks that refer to it on its page. */
export class Footnotes {
  /** For each raised stretch, the note that each of its labels refers to. */
  readonly marks = new WeakMap<Style, Map<string, string>>();
  readonly #used = new Set<string>();

  /** Marks the notes among a page's blocks, and moves them to its end. */
  mark(blocks: Block[], bodySize: number): void {
    const raised: Raised[] = [];
    const notes: Block[] = [];
    let open: Block | null = null;
    const rest = blocks.filter((block) => {
      const note =
        raised.length > 0 && block.name === 'p'
          ? this.#noteOf(block.parts[0], raised, bodySize)
          : null;
      if (!note && open && goesOn(open, block, bodySize)) {
        open.children.push(block);
        return false;
      }
      open = note;
      if (note) notes.push(note);
      else
        linesOf(block).forEach((line) => {
          if (!line.isUniform) findRaised(line, raised);
        });
      return !note;
    });
    blocks.splice(0, blocks.length, ...rest, ...notes);
  }

  #noteOf(
    [first, ...rest]: readonly Line[],
    raised: readonly Raised[],
    bodySize: number,
  ): Block | null {
    const label = labelOf(first, bodySize);
    if (!label) return null;
    const alike = raised.filter(
      (one) => one.label === label && !this.marks.get(one.style)?.has(label),
    );
    const sure = alike.filter(({ before }) => !/\w/.test(label) || WORD_END.test(before));
    const references = sure.length > 0 ? sure : alike.filter(({ before }) => !BASE.test(before));
    if (references.length === 0) return null;
    let id = /^\w+$/.test(label) ? label : 'note';
    if (this.#used.has(id)) id += `-${this.#used.size + 1}`;
    this.#used.add(id);
    for (const { style } of references)
      this.marks.set(style, (this.marks.get(style) ?? new Map()).set(label, id));
    const text = blockOf('p', [sliceLine(first, 1), ...rest]);
    text.label = `[${label}]`;
    const note = blockOf('div', [], [text]);
    note.attributes = { class: 'footnote', role: 'doc-footnote', 'data-note': id };
    return note;
  }
}

/** A note may have more paragraphs, a list or code below it, in print as small. */
function goesOn({ children }: Block, block: Block, bodySize: number): boolean {
  const last = children[children.length - 1];
  const line = block.parts[0]?.[0];
  return (
    line?.size < SMALL_PRINT * bodySize &&
    block.top > last.top &&
    block.top - last.bottom < 1.5 * line.size &&
    block.left > children[0].left - 3 * line.size &&
    !(MARK.test(line.runs[0].text.replace(/[.)]$/, '')) && block.name === 'p')
  );
}

/** A note starts with its mark, which is raised or else in small print. */
function labelOf(line: Line, bodySize: number): string | null {
  const [{ text, style }, next] = line.runs;
  const isRaised = scriptOf(style, line) === 'sup';
  const label = text.replace(/[.)]$/, '');
  const isSmall = line.size < SMALL_PRINT * bodySize && !/^[a-z]$/.test(label);
  return next &&
    MARK.test(label) &&
    (isRaised ? next.isSpaced || isSmall || /^\p{L}{3}/u.test(next.text) : isSmall) &&
    /\p{L}{2}/u.test(line.text)
    ? label
    : null;
}

function findRaised(line: Line, raised: Raised[]): void {
  let before = '';
  for (const { text, style } of line.runs) {
    if (style.baseline === line.baseline || scriptOf(style, line) !== 'sup') before = text;
    else if (before) for (const label of text.split(',')) raised.push({ label, style, before });
  }
}
