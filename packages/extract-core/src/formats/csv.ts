import { type Cells, guessSeparator, RowSplitter } from '@weblode/records';
import type { Parse } from '../parser.js';
import { decodeSource } from './text.js';

const NAMES: Record<string, string> = { ',': 'comma', ';': 'semicolon', '\t': 'tab', '|': 'pipe' };

/** Reads RFC 4180 and its looser kin as a table. No mistake in quoting loses any text. */
export const parse: Parse = async (source, output, { mime }) => {
  let splitter: RowSplitter | undefined;
  let firstLine = 1;
  let rows = 0;
  let columns = 0;
  const write = async (found: Iterable<Cells>): Promise<void> => {
    for (const { line, cells } of found) {
      if (line < firstLine || (cells.length === 1 && cells[0] === '')) continue;
      columns = Math.max(columns, cells.length);
      output.start('tr');
      for (const cell of cells) output.element('td', cell);
      output.end();
      if (++rows % 4096 === 0) await output.drain();
    }
  };
  output.start('table');
  for await (const text of decodeSource(source, output)) {
    if (!splitter) {
      const { separator, isDeclared } = guessSeparator(text, mime === 'text/csv' ? ',' : '\t');
      if (isDeclared) firstLine = 2;
      output.set('csv:delimiter', NAMES[separator] ?? separator);
      splitter = new RowSplitter(separator);
    }
    await write(splitter.push(text));
  }
  if (!splitter) return;
  await write(splitter.end());
  output.set('csv:num_rows', rows);
  output.set('csv:num_columns', columns);
};
