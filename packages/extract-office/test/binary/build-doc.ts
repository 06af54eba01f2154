import { join, u8, u16, u32, utf16, zeros } from '@weblode/test-support/bytes';

const PAGE = 512;
const TEXT_OFFSET = 2 * PAGE;
const STORIES = ['body', 'footnotes', 'headers', 'macros', 'comments', 'endnotes', 'textBoxes'];

export const sprm = (code, ...operand) => join(u16(code), u8(...operand));

/** A stretch of text, with its paragraph's style and changes, and its characters' changes. */
export const run = (text, { style = 0, paragraph = [], character = [] } = {}) => ({
  text,
  paragraph: join(u16(style), paragraph),
  character: join(character),
});

/** One formatted disk page for each run keeps the builder simple. */
function page(start, end, changes, isParagraph) {
  const bytes = zeros(PAGE);
  join(u32(start, end), u8(16)).copy(bytes);
  const padded = join(changes, zeros(changes.length % 2));
  (isParagraph ? join(u8(0, padded.length / 2), padded) : join(u8(changes.length), changes)).copy(
    bytes,
    32,
  );
  bytes[PAGE - 1] = 1;
  return bytes;
}

function styleSheet(builtIns) {
  const styles = builtIns.map((id) =>
    join(u16(id, 0xfff1), zeros(6), u16(0, 0), u16(2, 0), u16(0)),
  );
  return join(
    u16(4, styles.length, 10),
    styles.map((style) => [u16(style.length), style]),
  );
}

function level(format, template) {
  return join(u32(1), u8(format), zeros(23), u16(template.length), utf16(template));
}

/** List 1 is numbered "1." and "1.a)"; list 2 has bullets. Styles 1 and 2 are headings. */
const TABLES = {
  1: styleSheet([0, 1, 2]),
  73: join(
    u16(2),
    u32(7),
    zeros(24),
    u32(8),
    zeros(22),
    u16(1),
    level(0, '\0.'),
    Array(8).fill(level(4, '\0.\x01)')),
    level(23, '•'),
  ),
  74: join(u32(2), u32(7), zeros(12), u32(8), zeros(12), zeros(8)),
};

/** The streams of a Word 97 file. `stories` maps each story's name to its runs. */
export function buildDoc(stories, { tableStart = zeros(0), pieces, moreTables = {} } = {}) {
  const runs = STORIES.flatMap((name) => stories[name] ?? []);
  const text = utf16(runs.map((part) => part.text).join(''));
  const bounds = [TEXT_OFFSET];
  for (const part of runs) bounds.push(bounds.at(-1) + 2 * part.text.length);
  const firstPage = Math.ceil(bounds.at(-1) / PAGE);
  const pageList = (kind) => u32(...bounds, ...runs.map((_, i) => firstPage + 2 * i + kind));
  const pieceTable = pieces ?? join(u32(0, text.length / 2), u16(0), u32(TEXT_OFFSET), u16(0));
  const tables = {
    ...TABLES,
    ...moreTables,
    12: pageList(0),
    13: pageList(1),
    33: join(u8(2), u32(pieceTable.length), pieceTable),
  };

  const fib = zeros(TEXT_OFFSET);
  u16(0xa5ec, 193, 0, 0x409, 0, 0x1200).copy(fib);
  u32(
    ...STORIES.map((name) =>
      (stories[name] ?? []).reduce((sum, part) => sum + part.text.length, 0),
    ),
  ).copy(fib, 0x4c);
  let offset = tableStart.length;
  for (const [index, table] of Object.entries(tables)) {
    u32(offset, table.length).copy(fib, 0x9a + 8 * Number(index));
    offset += table.length;
  }
  const pages = runs.map(({ character, paragraph }, i) => [
    page(bounds[i], bounds[i + 1], character, false),
    page(bounds[i], bounds[i + 1], paragraph, true),
  ]);
  return {
    WordDocument: join(fib, text, zeros(-text.length & (PAGE - 1)), pages),
    '1Table': join(tableStart, Object.values(tables)),
  };
}

/** A Word 6 file without formatting, whose text is in its locale's code page. */
export function buildWord6(text, locale) {
  const fib = zeros(TEXT_OFFSET);
  u16(0xa5dc, 101, 0, locale).copy(fib);
  u32(TEXT_OFFSET).copy(fib, 24);
  u32(text.length).copy(fib, 0x34);
  return { WordDocument: join(fib, text) };
}
