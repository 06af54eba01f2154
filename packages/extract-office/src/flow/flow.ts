import { type Attributes, ExtractError } from '@weblode/extract-core';
import { Recording, type Writer } from './recording.js';
import { appendRun, type Run, type RunStyle, writeRuns } from './runs.js';

export interface ListPlace {
  readonly kind: 'ul' | 'ol';
  /** From 0. */
  readonly level: number;
}

export interface ParagraphStyle {
  /** From 1; levels past 6 become `h6`. */
  readonly heading?: number;
  readonly list?: ListPlace;
  /** An automatic number, such as `2.1`, to put before the text. */
  readonly label?: string;
}

const MAX_ASIDE_DEPTH = 32;

/**
 * Turns the flat runs and paragraphs of an office file into nested XHTML. A paragraph is held
 * until it ends, because formats say late what kind it is; blank ones are dropped.
 */
export class Flow {
  readonly #writer: Writer;
  readonly #depth: number;
  readonly #lists: ListPlace[] = [];
  #runs: Run[] = [];
  #asides: Recording[] = [];
  #openElements = 0;

  constructor(writer: Writer, depth = 0) {
    this.#writer = writer;
    this.#depth = depth;
  }

  get isInParagraph(): boolean {
    return this.#runs.length > 0;
  }

  text(text: string, style: RunStyle = {}): void {
    if (text) appendRun(this.#runs, text, style);
  }

  endParagraph(style: ParagraphStyle = {}): void {
    if (this.#runs.some(({ text }) => text.trim() !== '')) this.#writeParagraph(style);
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
   * Starts a note or text box, which the caller must `finish`. It is written after the current
   * paragraph, so that it does not split a sentence.
   */
  aside(kind: string): Flow {
    if (this.#depth >= MAX_ASIDE_DEPTH) {
      throw new ExtractError('malformed', `Notes and text boxes nest over ${this.#depth} deep.`);
    }
    const recording = new Recording();
    this.attach(recording);
    const aside = new Flow(recording, this.#depth + 1);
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
  }

  #writeParagraph({ heading, list, label }: ParagraphStyle): void {
    const isItem = list && !heading;
    if (isItem) this.#startItem(list);
    else {
      this.#closeLists();
      this.#writer.start(heading ? `h${Math.min(heading, 6)}` : 'p');
    }
    if (label) this.#writer.text(`${label} `);
    writeRuns(this.#writer, this.#runs, !heading);
    if (!isItem) this.#writer.end();
  }

  /** The item stays open, since a deeper list belongs inside it. */
  #startItem(place: ListPlace): void {
    this.#closeLists(
      ({ level, kind }) => level > place.level || (level === place.level && kind !== place.kind),
    );
    if (this.#lists.at(-1)?.level === place.level) this.#writer.end();
    else {
      this.#writer.start(place.kind);
      this.#lists.push(place);
    }
    this.#writer.start('li');
  }

  #closeLists(isOver?: (list: ListPlace) => boolean): void {
    const lists = this.#lists;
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
