export const DELIMITERS: Readonly<Record<string, string>> = {
  ',': 'comma',
  ';': 'semicolon',
  '\t': 'tab',
  '|': 'pipe',
};

const SAMPLE_LENGTH = 16 * 1024;

/** The delimiter that splits the most lines into the same number of cells; `usual` wins a tie. */
export function guessDelimiter(start: string, usual: string): string {
  const unquoted = start.slice(0, SAMPLE_LENGTH).replace(/"[^"]*"/g, '');
  const lines = unquoted.split('\n');
  let best = usual;
  for (const delimiter of Object.keys(DELIMITERS)) {
    if (regularity(lines, delimiter) > regularity(lines, best)) best = delimiter;
  }
  return best;
}

function regularity(lines: readonly string[], delimiter: string): number {
  const linesByCells = new Map<number, number>();
  for (const line of lines) {
    const cells = line.split(delimiter).length;
    if (cells > 1) linesByCells.set(cells, (linesByCells.get(cells) ?? 0) + 1);
  }
  // Among equals, a comma is the likeliest to be part of a number or a sentence.
  const lineCount = Math.max(0, ...linesByCells.values());
  return lineCount > 0 && /[;\t]/.test(delimiter) ? lineCount + 0.5 : lineCount;
}
