// Rich Text Format 1.9.1 (Microsoft, 2008).
import { ExtractError, type Parse } from '@weblode/extract-core';
import type { OleObject } from '@weblode/extract-core/ole2';
import { Flow } from '../flow/flow.js';
import { embedObject } from '../package/embed-object.js';
import { CodePages } from './code-pages.js';
import type { Destination, Formatting } from './destination.js';
import { objectData, picture } from './embedded.js';
import { information, type Styles, styleSheet, userProperties } from './header.js';
import { Interpreter } from './interpreter.js';
import { Story } from './story.js';
import { Tokenizer } from './tokenizer.js';

const CHUNK_SIZE = 2 ** 16;
const [SPACE, CLOSING_BRACE] = [0x20, 0x7d];

export const parse: Parse = async (source, output) => {
  if (!Buffer.from(source.head).includes('{\\rt'))
    throw new ExtractError('malformed', 'The file does not start as RTF does.');
  const data = await source.bytes();
  const codePages = new CodePages();
  const styles: Styles = new Map();
  const files: OleObject[] = [];
  const keep = (file: OleObject): void => void files.push(file);
  const destinations = new Map<string, () => Destination>([
    ['fonttbl', () => codePages.fontTable()],
    ['stylesheet', () => styleSheet(styles)],
    ['info', () => information(output)],
    ['userprops', () => userProperties(output)],
    ['pict', () => picture(keep)],
    ['objdata', () => objectData(keep, output)],
  ]);
  const enter = (word: string, formatting: Formatting): Destination | undefined => {
    const destination = destinations.get(word)?.();
    if (destination) formatting.font = null;
    return destination;
  };
  const interpreter = new Interpreter(
    new Story(new Flow(output), { styles, codePages, enter }),
    codePages,
  );
  const tokenizer = new Tokenizer(data, interpreter);
  while (tokenizer.advance(CHUNK_SIZE)) await output.drain();
  interpreter.finish();
  for (const { bytes, name } of files) await embedObject(output, bytes, name);
  if (tokenizer.isClosed) return;
  // A file that ends in a brace is more likely from a writer that miscounted than cut short.
  const message = 'The file ends before its last group is closed.';
  if (data.findLast((byte) => byte > SPACE) !== CLOSING_BRACE)
    throw new ExtractError('truncated', message);
  output.warn('truncated', message);
};
