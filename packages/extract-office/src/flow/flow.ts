import { type Attributes, ExtractError } from '@weblode/extract-core';
import { formatNumeral } from '../numbering/numerals.js';
import { type ListPlace, type ParagraphStyle, placeOf } from './paragraph-style.js';
import {
  appendRun,
  isMonospaced,
  Recording,
  type Run,
  type RunStyle,
  type Writer,
  writeRuns,
} from './runs.js';
import { TypedStructure } from './typed-structure.js';

export type NoteKind = 'footnote' | 'endnote';

export interface NoteMark {
  readonly kind: NoteKind;
  /** Unique in the document. */
  readonly label: string;
}

/** A document's notes are held for its end, since a cell or an item is no place for one. */
class Notes {
  readonly held: Section[] = [];
  readonly counts = { footnote: 0, endnote: 0 };
  readonly uses = new Map<string, number>();
}

const MAX_ASIDE_DEPTH = 32;
const TOO_DEEP = `Notes and text boxes nest over ${MAX_ASIDE_DEPTH} deep.`;

/**
 * Turns the flat runs and paragraphs of an office file into nested XHTML. A paragraph is held
 * until it ends, because formats say late what kind it is; blank ones are dropped.
 */
export class Flow {
  #writer: Writer;
  readonly #notes: Notes;
  readonly #depth: number;
  readonly #lists: ListPlace[] = [];
  #runs: Run[] = [];
  /** Whether all the paragraph's text so far is. */
  #isMonospaced: boolean | undefined;
  #asides: Section[] = [];
  readonly #openElements: string[] = [];
  readonly #typed: TypedStructure;

  /** The mark of the note that this is, until its first paragraph shows it. */
  #noteLabel: string | undefined;
  /** In a block of code, the line breaks that wait for another line. */
  #codeBreaks: number | undefined;

  constructor(writer: Writer, outer?: Flow) {
    this.#writer = writer;
    this.#depth = outer ? outer.#depth + 1 : 0;
    this.#notes = outer ? outer.#notes : new Notes();
    this.#typed = outer ? outer.#typed : new TypedStructure();
    if (this.#depth > MAX_ASIDE_DEPTH) throw new ExtractError('malformed', TOO_DEEP);
  }

  get isInParagraph(): boolean {
    return this.#runs.length > 0;
  }

  text(text: string, style: RunStyle = {}): void {
    if (text) appendRun(this.#runs, text, style);
    if (this.#isMonospaced !== false && text.trim()) this.#isMonospaced = isMonospaced(style.font);
  }

  /** Takes LaTeX with its dollar signs. */
  formula(latex: string | undefined): void {
    if (latex) this.#runs.push({ text: latex, style: {}, element: ['math'] });
  }

  /** Puts the next note's mark here. Without a label of the file's own, it is 1, 2 or i, ii, as in Word. */
  markNote(kind: NoteKind, own?: string): NoteMark {
    const { counts, uses } = this.#notes;
    const numerals = kind === 'footnote' ? 'decimal' : 'lowerRoman';
    const shown = own?.trim() || formatNumeral(++counts[kind], numerals);
    const use = (uses.get(shown) ?? 0) + 1;
    uses.set(shown, use);
    const label = use > 1 ? `${shown}-${use}` : shown;
    const attributes = { role: 'doc-noteref', 'data-note': label };
    this.#runs.push({ text: `[${label}]`, style: {}, element: ['a', attributes] });
    return { kind, label };
  }

  /** Starts the note for a mark, which the caller must `finish`. It is written when the outermost flow finishes. */
  note({ kind, label }: NoteMark): Flow {
    const note = new Section(undefined, this);
    this.#notes.held.push(note);
    note.open('div', { class: kind, role: 'doc-footnote', 'data-note': label });
    note.#noteLabel = `[${label}]`;
    return note;
  }

  /** Keeps what is written from here on in a recording, until `release` writes it, once or more. */
  hold(): { recording: Recording; release(times?: number): void } {
    this.endLists();
    const [writer, recording] = [this.#writer, new Recording()];
    this.#writer = recording;
    const release = (times = 1): void => {
      this.endLists();
      this.#writer = writer;
      for (let left = times; left > 0; left--) recording.playTo(writer);
    };
    return { recording, release };
  }

  endParagraph(style: ParagraphStyle = {}): void {
    if (this.#runs.some(({ text }) => text.trim() !== '')) {
      const isInBody = !this.#noteLabel && this.#openElements.at(-1) !== 'td';
      this.#writeParagraph(
        isInBody ? this.#typed.styleOf(style, this.#runs, this.#isMonospaced) : style,
      );
    } else if (this.#codeBreaks) this.#codeBreaks++;
    if (this.#asides.length > 0) this.#closeCode();
    this.#runs = [];
    this.#isMonospaced = undefined;
    for (const aside of this.#asides) aside.playTo(this.#writer);
    this.#asides = [];
  }

  /** Writes a whole paragraph of plain text. */
  paragraph(text: string, style?: ParagraphStyle): void {
    this.text(text);
    this.endParagraph(style);
  }

  /** Writes a table whose cells are all at hand. `write` fills one. */
  table<Cell>(
    rows: readonly (readonly Cell[])[],
    write: (cell: Cell) => void,
    spansOf?: (cell: Cell) => Attributes,
  ): void {
    this.open('table');
    for (const row of rows) {
      this.open('tr');
      for (const cell of row) {
        this.open('td', spansOf?.(cell));
        write(cell);
        this.close();
      }
      this.close();
    }
    this.close();
  }

  /** Opens an element that holds paragraphs. One that is under way will be written inside it. */
  open(name: string, attributes?: Attributes): void {
    this.endLists();
    this.#writer.start(name, attributes);
    this.#openElements.push(name);
  }

  close(): void {
    this.endLists();
    if (this.#openElements.pop()) this.#writer.end();
  }

  /**
   * Starts a comment or text box, which the caller must `finish`. It is written after the current
   * paragraph, so that it does not split a sentence.
   */
  aside(kind: string): Flow {
    const aside = new Section(kind, this);
    this.attach(aside);
    return aside;
  }

  /** Writes recorded content after the current paragraph. */
  attach(section: Section | undefined): void {
    if (section) this.#asides.push(section);
  }

  finish(): void {
    this.endParagraph();
    this.endLists();
    while (this.#openElements.length > 0) this.close();
    if (this.#depth === 0) for (const note of this.#notes.held.splice(0)) note.playTo(this.#writer);
  }

  #writeParagraph(style: ParagraphStyle): void {
    const { heading, label, isCode } = style;
    const list = placeOf(style);
    const writer = this.#writer;
    if (isCode && !heading && !label && !this.#noteLabel && (!list || list.isContinued)) {
      this.#writeCodeLine(list);
      return;
    }
    const isItem = list && !heading && !list.isContinued;
    const shown = this.#noteLabel ?? label;
    if (isItem) this.#startItem(list, Boolean(shown));
    else {
      this.endLists(({ level }) => Boolean(heading) || !list || level > list.level);
      writer.start(heading ? `h${Math.min(heading, 6)}` : 'p');
    }
    if (shown) {
      if (!heading) writer.start('span', { class: 'item-label' });
      writer.text(`${shown} `);
      if (!heading) writer.end();
    }
    this.#noteLabel = undefined;
    writeRuns(writer, this.#runs, !heading);
    if (!isItem) writer.end();
  }

  #writeCodeLine(list: ListPlace | undefined): void {
    if (this.#codeBreaks) this.#writer.text('\n'.repeat(this.#codeBreaks));
    else {
      this.endLists(({ level }) => !list || level > list.level);
      this.#writer.start('pre');
    }
    for (const { text, style } of this.#runs) {
      for (const [at, line] of text.split('\n').entries()) {
        if (at > 0) this.#writer.text('\n');
        writeRuns(this.#writer, [{ text: line, style: { ...style, code: false } }], false);
      }
    }
    this.#codeBreaks = 1;
  }

  #closeCode(): void {
    if (this.#codeBreaks) this.#writer.end();
    this.#codeBreaks = undefined;
  }

  /** The item stays open, since a deeper list belongs inside it. */
  #startItem(place: ListPlace, hasLabel: boolean): void {
    this.endLists(
      ({ level, kind }) => level > place.level || (level === place.level && kind !== place.kind),
    );
    if (this.#lists.at(-1)?.level === place.level) this.#writer.end();
    else {
      this.#writer.start(place.kind);
      this.#lists.push(place);
    }
    // A browser would otherwise show its own number beside the label.
    this.#writer.start('li', hasLabel ? { type: 'none' } : undefined);
  }

  /** Makes the next item start a list of its own, or only the lists that are over. */
  endLists(isOver?: (list: ListPlace) => boolean): void {
    const lists = this.#lists;
    this.#closeCode();
    while (lists.length > 0 && (isOver?.(lists[lists.length - 1]) ?? true)) {
      lists.pop();
      this.#writer.end();
      this.#writer.end();
    }
  }
}

/** A flow that is kept, to be written elsewhere. Given a `kind`, it is a `div` of that class. */
export class Section extends Flow {
  readonly content: Recording;

  constructor(kind?: string, outer?: Flow) {
    const content = new Recording();
    super(content, outer);
    this.content = content;
    if (kind) this.open('div', { class: kind });
  }

  /** Writes it, unless it is only empty elements. */
  playTo(writer: Writer): void {
    if (this.content.hasText) this.content.playTo(writer);
  }
}

export function recordSection(kind: string, write: (flow: Flow) => void): Section {
  const section = new Section(kind);
  write(section);
  section.finish();
  return section;
}

/** The attributes of a merged table cell, from the counts as a file spells them. */
export function spansOf(columns?: string | number, rows?: string | number): Attributes {
  return {
    ...(Number(columns) > 1 && { colspan: String(Number(columns)) }),
    ...(Number(rows) > 1 && { rowspan: String(Number(rows)) }),
  };
}
