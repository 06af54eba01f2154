import type { Parse } from '@weblode/extract-core';
import { ByteReader } from '@weblode/extract-core/binary';
import { readOptional } from '../../damage.js';
import { formulaOfObject } from '../../equation/equation.js';
import { Flow } from '../../flow/flow.js';
import { compoundParser, embedObject } from '../compound-document.js';
import { writeSection } from '../lines.js';
import { type ArtRecord, embedPictures, findAll, recordsIn } from '../office-art.js';
import { Fib, type Story } from './fib.js';
import { readCharacterFormats, readParagraphFormats } from './formatting.js';
import { readLists } from './lists.js';
import { readPieces } from './pieces.js';
import { type Note, type WordFile, writeStory } from './story.js';
import { readFonts, readStyles } from './styles.js';

/** In the order written, with the class of the `div` that holds each. */
const STORIES: readonly [Story, string?][] = [
  ['body'],
  ['textBoxes', 'text-box'],
  ['footnotes', 'footnotes'],
  ['endnotes', 'endnotes'],
  ['comments', 'comments'],
  ['headers', 'header-footer'],
  ['headerTextBoxes', 'header-footer'],
];
const SHAPE = 0xf004;
const PICTURE_HEADER_SIZE = 68;

/** Reads Word 2 to 2003. Word 2 files are a bare stream, and give plain paragraphs only. */
export const parse: Parse = compoundParser(async (root, output, { password }) => {
  const fib = await Fib.read(root, output, password);
  const objects = new Map(root.storage('ObjectPool')?.storages.map((it) => [it.name, it]));
  const formulas = new Map<string, string | undefined>();
  for (const [name, storage] of objects) formulas.set(name, await formulaOfObject(storage));
  const optional = <Item>(part: string, read: (fib: Fib) => Item[]): Item[] =>
    readOptional(output, part, () => read(fib)) ?? [];
  const file: WordFile = {
    output,
    fib,
    pieces: readPieces(fib),
    characterFormats: optional('character formatting', readCharacterFormats),
    paragraphFormats: optional('paragraph formatting', readParagraphFormats),
    styles: optional('style sheet', readStyles),
    fonts: readFonts(fib),
    notes: new Map(optional('marks of notes', readNotes)),
    lists: optional('list numbering', readLists),
    takeFormula(object) {
      const formula = formulas.get(`_${object}`);
      return formula !== undefined && objects.delete(`_${object}`) ? formula : undefined;
    },
  };
  for (const [name, kind] of STORIES) {
    const story = fib.stories.get(name);
    // Notes come with their marks, unless the file does not say where those are.
    const isWritten = [...file.notes.values()].some((note) => name === `${note.kind}s`);
    if (story && !isWritten) await writeStory(file, story, new Flow(output), kind);
  }
  // One record for the group, then a label byte and a record for each story ([MS-DOC] 2.9.171).
  const drawings = recordsIn(fib.table('drawings'), 1);
  const wordArt = findAll(drawings, [SHAPE]).map((shape) => shape.wordArt);
  writeSection(output, 'text-box', wordArt.join('\n'));
  await embedPictures([...readInlinePictures(file), ...drawings], output, fib.main);
  for (const storage of objects.values()) await embedObject(storage, output);
}, 'WordDocument');

/** The text of each note ([MS-DOC] 2.8.16 to 2.8.20), with the position of its mark. */
function readNotes(fib: Fib): [number, Note][] {
  const notes: [number, Note][] = [];
  for (const kind of ['footnote', 'endnote'] as const) {
    const story = fib.stories.get(`${kind}s`);
    const marks = new ByteReader(fib.table(`${kind}Marks`));
    const texts = new ByteReader(fib.table(`${kind}Texts`));
    const count = Math.min((marks.remaining - 4) / 6, texts.remaining / 4 - 1);
    if (!story || count < 1) continue;
    for (let left = count, start = story.start + texts.u32(); left >= 1; left--) {
      const end = Math.min(Math.max(story.start + texts.u32(), start), story.end);
      notes.push([marks.u32(), { kind, start, end }]);
      start = end;
    }
  }
  return notes;
}

/** The records of the pictures that characters point at (2.9.192). No byte of the data is read twice. */
function readInlinePictures({ characterFormats, fib: { data } }: WordFile): ArtRecord[] {
  const offsets = characterFormats.flatMap(({ properties }) => properties.picture ?? []);
  let end = 0;
  return offsets
    .sort((a, b) => a - b)
    .flatMap((offset) => {
      if (offset < end || offset + PICTURE_HEADER_SIZE > data.length) return [];
      end = offset + Math.max(new ByteReader(data, offset).u32(), PICTURE_HEADER_SIZE);
      return recordsIn(data.subarray(offset + PICTURE_HEADER_SIZE, end));
    });
}
