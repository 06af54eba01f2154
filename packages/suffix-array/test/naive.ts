// The definitions, written slowly. Nothing here shares code with the package.
import fc from 'fast-check';

/** A tiny alphabet forces the repeats that break suffix sorting. */
export const texts = (maxLength = 120) =>
  fc.string({ unit: fc.constantFrom('a', 'b', 'a', 'b', '\0', '🎵'), maxLength, size: 'max' });

export function sortSuffixesNaively(symbols: number[] | Uint8Array): number[] {
  return Array.from(symbols, (_, start) => start).sort((a, b) => {
    const shared = sharedLength(symbols.slice(a), symbols.slice(b));
    return (symbols[a + shared] ?? -Infinity) - (symbols[b + shared] ?? -Infinity);
  });
}

export function sharedLength(a: ArrayLike<unknown>, b: ArrayLike<unknown>): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

export function locateNaively(text: string, pattern: string): number[] {
  return text.split('').flatMap((_, start) => (text.startsWith(pattern, start) ? [start] : []));
}

export function substringsOf(text: string): string[] {
  const found = new Set<string>();
  for (let start = 0; start < text.length; start++) {
    for (let end = start + 1; end <= text.length; end++) found.add(text.slice(start, end));
  }
  return [...found];
}

export function fibonacciWord(length: number): string {
  let [shorter, longer] = ['a', 'ab'];
  while (longer.length < length) [shorter, longer] = [longer, longer + shorter];
  return longer.slice(0, length);
}
