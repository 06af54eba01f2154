/** Excel's way to name the separator, on a line before the table. */
export const SEPARATOR_LINE = /^"?sep=(.)"?[,;\t ]*(?:\n|$)/i;

const SAMPLE_LENGTH = 16 * 1024;

/**
 * The separator of a table whose columns are unknown: the one that its first line declares, or
 * else the one that splits the most lines into the same number of cells. `usual` wins a tie.
 */
export function guessSeparator(
  start: string,
  usual = ',',
): { separator: string; isDeclared: boolean } {
  const declared = SEPARATOR_LINE.exec(start)?.[1];
  if (declared) return { separator: declared, isDeclared: true };
  const lines = start
    .slice(0, SAMPLE_LENGTH)
    .replace(/"[^"]*"/g, '')
    .split('\n');
  let separator = usual;
  for (const other of [',', ';', '\t', '|']) {
    if (regularity(lines, other) > regularity(lines, separator)) separator = other;
  }
  return { separator, isDeclared: false };
}

function regularity(lines: readonly string[], separator: string): number {
  const linesByCells = new Map<number, number>();
  for (const line of lines) {
    const cells = line.split(separator).length;
    if (cells > 1) linesByCells.set(cells, (linesByCells.get(cells) ?? 0) + 1);
  }
  // Among equals, a comma is the likeliest to be part of a number or a sentence.
  const lineCount = Math.max(0, ...linesByCells.values());
  return lineCount > 0 && /[;\t]/.test(separator) ? lineCount + 0.5 : lineCount;
}
