// Footnotes and endnotes ([MS-DOC] 2.8.16 to 2.8.20).
import { ByteReader } from '@weblode/extract-core/binary';
import type { NoteKind } from '../../flow/notes.js';
import type { Fib, Range } from './fib.js';

export interface Note extends Range {
  readonly kind: NoteKind;
}

/** The text of each note, by the position of its mark. */
export function readNotes(fib: Fib): Map<number, Note> {
  const notes = new Map<number, Note>();
  for (const kind of ['footnote', 'endnote'] as const) {
    const story = fib.stories.get(`${kind}s`);
    const [marks, texts] = [
      new ByteReader(fib.table(`${kind}Marks`)),
      new ByteReader(fib.table(`${kind}Texts`)),
    ];
    const count = Math.min((marks.remaining - 4) / 6, texts.remaining / 4 - 1);
    if (!story || count < 1) continue;
    let start = story.start + texts.u32();
    for (let left = count; left >= 1; left--) {
      const end = Math.min(Math.max(story.start + texts.u32(), start), story.end);
      notes.set(marks.u32(), { kind, start, end });
      start = end;
    }
  }
  return notes;
}
