import { type Attributes, ExtractError } from '@weblode/extract-core';
import { type NoteKind, type NoteMark, Notes } from './notes.js';
import { Recording, type Writer } from './recording.js';
import { appendRun, type Run, type RunStyle, writeRuns } from './runs.js';

export interface ListPlace {
  readonly kind: 'ul' | 'ol';
  /** From 0. */
  readonly level: number;
  /** Whether the paragraph carries on the last item of that level. */
  readonly isContinued?: boolean;
}

export interface ParagraphStyle {
  /** From 1; levels past 6 become `h6`. */
  readonly heading?: number;
  readonly list?: ListPlace;
  /** An automatic number, such as `2.1`, to put before the text. */
  readonly label?: string;
  /** Whether it is a line of code. Neighbouring lines make one block. */
  readonly isCode?: boolean;
}

const MAX_ASIDE_DEPTH = 32;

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
  #asides: Recording[] = [];
  #openElements = 0;

  /** The mark of the note that this is, until its first paragraph shows it. */
  #noteLabel: string | undefined;
  /** In a block of code, the line breaks that wait for another line. */
  #codeBreaks: number | undefined;

  constructor(writer: Writer, outer?: Flow) {
    this.#writer = writer;
    this.#depth = outer ? outer.#depth + 1 : 0;
    this.#notes = outer ? outer.#notes : new Notes();
    if (this.#depth > MAX_ASIDE_DEPTH) {
      throw new ExtractError(
        'malformed',
        `Notes and text boxes nest over ${MAX_ASIDE_DEPTH} deep.`,
      );
    }
  }

  get isInParagraph(): boolean {
    return this.#runs.length > 0;
  }

  text(text: string, style: RunStyle = {}): void {
    if (text) appendRun(this.#runs, text, style);
  }

  /** Takes LaTeX with its dollar signs. */
  formula(latex: string): void {
    if (latex) this.#runs.push({ text: latex, style: {}, element: ['math'] });
  }

  /** Puts the mark of the next note here. */
  markNote(kind: NoteKind, label?: string): NoteMark {
    const mark = this.#notes.next(kind, label);
    const attributes = { role: 'doc-noteref', 'data-note': mark.label };
    this.#runs.push({ text: `[${mark.label}]`, style: {}, element: ['a', attributes] });
    return mark;
  }

  /** Starts the note for a mark, which the caller must `finish`. It is written when the outermost flow finishes. */
  note({ kind, label }: NoteMark): Flow {
    const recording = new Recording();
    this.#notes.held.push(recording);
    const note = new Flow(recording, this);
    note.open('div', { class: kind, role: 'doc-footnote', 'data-note': label });
    note.#noteLabel = `[${label}]`;
    return note;
  }

  /** Keeps what is written from here on in a recording, until `release` writes it, once or more. */
  hold(): { recording: Recording; release(times?: number): void } {
    this.#closeLists();
    const [writer, recording] = [this.#writer, new Recording()];
    this.#writer = recording;
    const release = (times = 1): void => {
      this.#closeLists();
      this.#writer = writer;
      for (let left = times; left > 0; left--) recording.playAll(writer);
    };
    return { recording, release };
  }

  endParagraph(style: ParagraphStyle = {}): void {
    if (this.#runs.some(({ text }) => text.trim() !== '')) this.#writeParagraph(style);
    else if (style.isCode && this.#codeBreaks) this.#codeBreaks++;
    if (this.#asides.length > 0) this.#closeCode();
    this.#runs = [];
    for (const aside of this.#asides) aside.playTo(this.#writer);
    this.#asides = [];
  }

  /** Writes a whole paragraph of plain text. */
  paragraph(text: string, style?: ParagraphStyle): void {
    this.text(text);
    this.endParagraph(style);
  }

  /** Makes the next item start a list of its own. */
  endList(): void {
    this.#closeLists();
  }

  /** Opens an element that holds paragraphs. One that is under way will be written inside it. */
  open(name: string, attributes?: Attributes): void {
    this.#closeLists();
    this.#writer.start(name, attributes);
    this.#openElements++;
  }

  close(): void {
    this.#closeLists();
    if (this.#openElements === 0) return;
    this.#openElements--;
    this.#writer.end();
  }

  /**
   * Starts a comment or text box, which the caller must `finish`. It is written after the current
   * paragraph, so that it does not split a sentence.
   */
  aside(kind: string): Flow {
    const recording = new Recording();
    this.attach(recording);
    const aside = new Flow(recording, this);
    aside.open('div', { class: kind });
    return aside;
  }

  /** Writes recorded content after the current paragraph. */
  attach(recording: Recording): void {
    this.#asides.push(recording);
  }

  finish(): void {
    this.endParagraph();
    this.#closeLists();
    while (this.#openElements > 0) this.close();
    if (this.#depth === 0) for (const note of this.#notes.held.splice(0)) note.playTo(this.#writer);
  }

  #writeParagraph({ heading, list, label, isCode }: ParagraphStyle): void {
    const writer = this.#writer;
    if (isCode && !heading && !label && !this.#noteLabel && (!list || list.isContinued)) {
      this.#writeCodeLine(list);
      return;
    }
    const isItem = list && !heading && !list.isContinued;
    const shown = this.#noteLabel ?? label;
    if (isItem) this.#startItem(list, Boolean(shown));
    else {
      this.#closeLists(({ level }) => Boolean(heading) || !list || level > list.level);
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
      this.#closeLists(({ level }) => !list || level > list.level);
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
    this.#closeLists(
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

  #closeLists(isOver?: (list: ListPlace) => boolean): void {
    const lists = this.#lists;
    this.#closeCode();
    while (lists.length > 0 && (isOver?.(lists[lists.length - 1]) ?? true)) {
      lists.pop();
      this.#writer.end();
      this.#writer.end();
    }
  }
}

/** Records what `write` puts in a `div` of the given class. */
export function recordSection(kind: string, write: (flow: Flow) => void): Recording {
  const recording = new Recording();
  const flow = new Flow(recording);
  flow.open('div', { class: kind });
  write(flow);
  flow.finish();
  return recording;
}
