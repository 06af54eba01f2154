// A spreadsheet runs a cell that starts like this as a formula, unless a quote mark comes first.
// Text that already looks guarded gets one more, so that `import` can always take one away.
const FORMULA = /^'*(?:\s*[=+\-@＝＋－＠]|[\t\r])/;
const NEEDS_QUOTES = /[",;\t\r\n]|^\s|\s$/;

/** One record as RFC 4180 has it. Lists and objects become JSON. */
export function csvLine(values: readonly unknown[]): string {
  return `${values.map(csvCell).join(',')}\r\n`;
}

function csvCell(value: unknown): string {
  if (value === null || value === undefined) return '';
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  const inert = FORMULA.test(text) ? `'${text}` : text;
  return NEEDS_QUOTES.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}
