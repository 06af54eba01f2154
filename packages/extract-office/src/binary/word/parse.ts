import type { Output, ParseContext, Source } from '@weblode/extract-core';
import { type CompoundStorage, isCompoundFile } from '@weblode/extract-core/ole2';
import { readOptional } from '../../damage.js';
import { formulaOfObject } from '../../equation/equation.js';
import { embedObject, readRequired, withDocument } from '../compound-document.js';
import { unsupportedEncryption } from '../encryption/password.js';
import { writeSection } from '../lines.js';
import { embedPictures } from '../pictures.js';
import { readDrawings, readInlinePictures, wordArtIn } from './drawings.js';
import { readFib, readFibBase, type Story } from './fib.js';
import { readCharacterFormats, readParagraphFormats } from './formatting.js';
import { readLists } from './lists.js';
import { readNotes } from './notes.js';
import type { WordFile } from './paragraphs.js';
import { readPieces } from './pieces.js';
import { writeStory } from './story-writer.js';
import { readFonts, readStyles } from './styles.js';

interface Streams {
  readonly main: Uint8Array;
  readonly tables: Uint8Array;
  readonly data: Uint8Array;
}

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
const CLEAR_FIB_SIZE = 68;
const CIPHER_BLOCK_SIZE = 512;

/** Reads Word 2 to 2003. Word 2 files are a bare stream, and give plain paragraphs only. */
export function parseDoc(source: Source, output: Output, context: ParseContext): Promise<void> {
  const read = (root?: CompoundStorage): Promise<void> => readDoc(source, root, output, context);
  return isCompoundFile(source.head) ? withDocument(source, output, read) : read();
}

async function readDoc(
  source: Source,
  root: CompoundStorage | undefined,
  output: Output,
  { password }: ParseContext,
): Promise<void> {
  const main = root ? await readRequired(root, 'WordDocument', output) : await source.bytes();
  const streams = await readStreams(main, root, output, password);
  const objects = new Map(root?.storage('ObjectPool')?.storages.map((it) => [it.name, it]));
  const file = { ...openWordFile(streams, output), takeFormula: await formulasAmong(objects) };
  const { fib } = file;
  const lists = readOptional(output, 'list numbering', [], () => readLists(fib));

  for (const [name, kind] of STORIES) {
    const story = fib.stories.get(name);
    // Notes come with their marks, unless the file does not say where those are.
    const isWritten = [...file.notes.values()].some((note) => name === `${note.kind}s`);
    if (story && !isWritten) await writeStory(file, story, lists, output, kind);
  }
  const drawings = readDrawings(fib.table('drawings'));
  writeSection(output, 'text-box', wordArtIn(drawings));
  const inlinePictures = readInlinePictures(file.characterFormats, streams.data);
  await embedPictures([...inlinePictures, ...drawings], output, file.main);
  for (const storage of objects.values()) await embedObject(storage, output);
}

/** A formula that is taken leaves `objects`. */
async function formulasAmong(
  objects: Map<string, CompoundStorage>,
): Promise<WordFile['takeFormula']> {
  const formulas = new Map<string, string | undefined>();
  for (const [name, storage] of objects) formulas.set(name, await formulaOfObject(storage));
  return (object) => {
    const name = `_${object}`;
    const formula = object === undefined ? undefined : formulas.get(name);
    return formula !== undefined && objects.delete(name) ? formula : undefined;
  };
}

async function readStreams(
  main: Uint8Array,
  root: CompoundStorage | undefined,
  output: Output,
  password: string | undefined,
): Promise<Streams> {
  const { version, tableStream, encryption } = readFibBase(main);
  if (encryption === 'xor') throw unsupportedEncryption();
  if (version < 8 || !root) return { main, tables: main, data: new Uint8Array() };
  const tables = await readRequired(root, tableStream, output);
  const data = (await root.stream('Data')?.read()) ?? new Uint8Array();
  if (encryption === 'none') return { main, tables, data };

  const { unlockRc4, decryptBlocks } = await import('../encryption/rc4.js');
  const keys = unlockRc4(tables, password);
  const plain = [main, tables, data].map((bytes) => decryptBlocks(bytes, keys, CIPHER_BLOCK_SIZE));
  plain[0].set(main.subarray(0, CLEAR_FIB_SIZE));
  return { main: plain[0], tables: plain[1], data: plain[2] };
}

function openWordFile(
  { main, tables, data }: Streams,
  output: Output,
): Omit<WordFile, 'takeFormula'> {
  const fib = readFib(main, tables);
  return {
    fib,
    main,
    pieces: readPieces(fib, main.length),
    characterFormats: readOptional(output, 'character formatting', [], () =>
      readCharacterFormats(main, fib),
    ),
    paragraphFormats: readOptional(output, 'paragraph formatting', [], () =>
      readParagraphFormats(main, data, fib),
    ),
    styles: readOptional(output, 'style sheet', [], () => readStyles(fib)),
    fonts: readFonts(fib),
    data,
    notes: readOptional(output, 'marks of notes', new Map(), () => readNotes(fib)),
  };
}
