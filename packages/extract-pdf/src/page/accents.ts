import { changed, type Run } from './line.js';

/** TeX sets an accent as a character of its own, over its letter. These are the combining forms. */
export const ACCENTS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    '`': '\u0300',
    '´': '\u0301',
    ˆ: '\u0302',
    '˜': '\u0303',
    '¯': '\u0304',
    '˘': '\u0306',
    '˙': '\u0307',
    '¨': '\u0308',
    '˚': '\u030a',
    '˝': '\u030b',
    ˇ: '\u030c',
    '¸': '\u0327',
    '˛': '\u0328',
  }),
);

export function withAccent(letter: string, accent: string): string {
  return `${letter === 'ı' ? 'i' : letter}${ACCENTS.get(accent)}`.normalize();
}

/** Puts an accent on the letter of a run that is nearest to `x` and can take it. */
export function placeAccent(run: Run, accent: string, x: number): Run {
  const { text, left, right } = run;
  const at = ((x - left) / (right - left)) * text.length - 0.5;
  const nearest = Array.from({ length: text.length }, (_, i) => i).sort(
    (a, b) => Math.abs(a - at) - Math.abs(b - at),
  );
  const index =
    nearest.slice(0, 3).find((i) => withAccent(text[i], accent).length === 1) ?? nearest[0];
  return changed(run, {
    text: text.slice(0, index) + withAccent(text[index], accent) + text.slice(index + 1),
  });
}
