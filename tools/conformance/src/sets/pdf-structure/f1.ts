export type Cell = readonly [
  top: number,
  left: number,
  bottom: number,
  right: number,
  text: string,
];

/** Where a cell holds its first and last row and its place along them, and the same for columns. */
const AXES = [
  [0, 2, 1],
  [1, 3, 0],
] as const;

/** The adjacency measure of the ICDAR 2013 table competition (Göbel, Hassan, Oro and Orsi). */
export function scoreTables(markdown: string, tables: readonly (readonly Cell[])[]): number {
  return f1(readPipeTables(markdown).flatMap(adjacenciesOf), tables.flatMap(adjacenciesOf));
}

/** Compares the headings' words. Bookmarks often lack the numbers, so those are left out. */
export function scoreHeadings(markdown: string, headings: readonly string[]): number {
  const number = /^[\s*_]*(?:(?:chapter|appendix|part)\s+\w+|[A-Z](?=\\?\.|\s+[A-Z]))?[\s\d.\\:]*/;
  const keysOf = (texts: readonly string[]): string[] =>
    texts.map((text) => keyOf(text.replace(number, ''))).filter(Boolean);
  return f1(keysOf(markdown.match(/(?<=^#{1,6} +).*/gm) ?? []), keysOf(headings));
}

function readPipeTables(markdown: string): Cell[][] {
  const tables: string[] = markdown.match(/(?:^ *\|.*\n?){2,}/gm) ?? [];
  return tables.map((table) =>
    table
      .split('\n')
      .filter((row) => /[^\s|:-]/.test(row))
      .flatMap((row, y) =>
        row
          .trim()
          .split(/(?<!\\)\|/)
          .map((text, x): Cell => [y, x, y, x, text]),
      ),
  );
}

/** Each cell with text, paired with the next such cell on its right and the next below it. */
function adjacenciesOf(table: readonly Cell[]): string[] {
  const cells = table.filter((cell) => keyOf(cell[4]));
  return AXES.flatMap(([axis, last, along]) => {
    const pairs = new Map<string, string>();
    const end = Math.max(...cells.map((cell) => cell[last]));
    for (let at = 0; at <= end; at++) {
      const line = cells
        .filter((cell) => cell[axis] <= at && at <= cell[last])
        .sort((a, b) => a[along] - b[along]);
      line.slice(1).forEach((cell, i) => {
        pairs.set(`${line[i]} ${cell}`, `${axis} ${keyOf(line[i][4])} ${keyOf(cell[4])}`);
      });
    }
    return [...pairs.values()];
  });
}

/** The letters and digits, without markup. */
function keyOf(text: string): string {
  return text
    .replace(/<\/?[a-z][^>]*>|\]\([^)]*\)|&(?:amp|lt|gt|quot|nbsp|#\d+);/gi, '')
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

function f1(found: readonly string[], expected: readonly string[]): number {
  const unmatched = [...expected];
  for (const item of found) {
    if (unmatched.includes(item)) unmatched.splice(unmatched.indexOf(item), 1);
  }
  return (2 * (expected.length - unmatched.length)) / (found.length + expected.length);
}
