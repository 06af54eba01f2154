import { formatNumeral } from '../numbering/numerals.js';
import type { Recording } from './recording.js';

export type NoteKind = 'footnote' | 'endnote';

export interface NoteMark {
  readonly kind: NoteKind;
  /** Unique in the document. */
  readonly label: string;
}

/** Numbers a document's notes, and holds them for its end, since a cell or an item is no place for one. */
export class Notes {
  readonly held: Recording[] = [];
  readonly #counts = { footnote: 0, endnote: 0 };
  readonly #uses = new Map<string, number>();

  /** Without a label of the file's own, footnotes count 1, 2, 3 and endnotes i, ii, iii, as in Word. */
  next(kind: NoteKind, own?: string): NoteMark {
    const shown =
      own?.trim() ||
      formatNumeral(++this.#counts[kind], kind === 'footnote' ? 'decimal' : 'lowerRoman');
    const use = (this.#uses.get(shown) ?? 0) + 1;
    this.#uses.set(shown, use);
    return { kind, label: use > 1 ? `${shown}-${use}` : shown };
  }
}
