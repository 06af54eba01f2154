/** Built-in styles keep their English names in the file, whatever language their ids are in. */
export function outlineLevelOfStyle(name: string): number | undefined {
  if (/^title$/i.test(name)) return 0;
  const digit = /^heading ?([1-9])(?:,|$)/i.exec(name)?.[1];
  return digit ? Number(digit) - 1 : undefined;
}

/** The heading level for one of Word's outline levels, which count from 0 and end at body text. */
export function headingOf(outlineLevel: number | undefined): number | undefined {
  return outlineLevel !== undefined && /^[0-8]$/.test(String(outlineLevel))
    ? outlineLevel + 1
    : undefined;
}
