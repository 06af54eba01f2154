import stringWidth from 'string-width';

const ASCII = /^[ -~]*$/;

/** The columns to lay text out in. A pipe or file gets 100. */
export function screenWidth(): number {
  return (process.stdout.isTTY && process.stdout.columns) || 100;
}

/** Columns on screen: two for a Chinese character, none for a colour code. */
export function widthOf(text: string): number {
  return ASCII.test(text) ? text.length : stringWidth(text);
}

export function pad(text: string, width: number, align: 'left' | 'right' = 'left'): string {
  const spaces = ' '.repeat(Math.max(0, width - widthOf(text)));
  return align === 'left' ? text + spaces : spaces + text;
}

/** Cuts uncoloured text to a width, ending in `…` if anything was cut. */
export function truncate(text: string, width: number): string {
  if (text.length <= 4 * width && widthOf(text) <= width) return text;
  let kept = '';
  let used = 0;
  for (const character of text) {
    used += widthOf(character);
    if (used >= width) break;
    kept += character;
  }
  return `${kept}…`;
}
