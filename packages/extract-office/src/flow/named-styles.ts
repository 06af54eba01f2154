import type { ListPlace } from './paragraph-style.js';

/** Built-in styles keep their English names in the file, whatever language their ids are in. */
export function outlineLevelOfStyle(name: string): number | undefined {
  if (/^(?:title|(?:toc|contents) heading)$/i.test(name)) return 0;
  const digit = /^heading ?([1-9])(?:,|$)/i.exec(name)?.[1];
  return digit ? Number(digit) - 1 : undefined;
}

/** The heading level for one of Word's outline levels, which count from 0 and end at body text. */
export function headingOf(outlineLevel: number | undefined): number | undefined {
  return outlineLevel !== undefined && /^[0-8]$/.test(String(outlineLevel))
    ? outlineLevel + 1
    : undefined;
}

/** The styles that Word, LibreOffice and Pandoc give to blocks of code, and to code in a sentence. */
export function isCodeStyle(name: string): boolean {
  return /^(?:source[ _]?(?:code|text)|html (?:preformatted|code)|preformatted text|verbatim char|code(?: ?block)?)$/i.test(
    name,
  );
}

/** Word's "List Bullet 2" is the first level of a list of its own, and "List Continue" is in no list. */
export function placeOfStyle(name: string): ListPlace | undefined {
  const [, kind, digit = 1] = /^list (bullet|number|continue)(?: ([2-5]))?$/i.exec(name) ?? [];
  if (!kind) return undefined;
  return { kind: 'ul', level: Number(digit) - 1, isContinued: /^c/i.test(kind) };
}
