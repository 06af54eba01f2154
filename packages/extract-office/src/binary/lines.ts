import type { Output } from '@weblode/extract-core';
/** Writes each line that is not blank as a paragraph. */
export function writeLines(output: Output, text: string): void {
  for (const line of text.split(/[\r\n\v\u2028\u2029]/)) {
    const visible = withoutControls(line);
    if (visible.trim() !== '') output.element('p', visible);
  }
}

/** Writes lines in a `div` of the given class, unless they are all blank. */
export function writeSection(output: Output, kind: string, text: string): void {
  if (withoutControls(text).trim() === '') return;
  output.start('div', { class: kind });
  writeLines(output, text);
  output.end();
}

function withoutControls(text: string): string {
  return text.replace(/[^\P{Cc}\t\r\n]|\ufffc/gu, '');
}
