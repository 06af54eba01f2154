import { formatCount } from '@weblode/reports/numbers';

export { counted, formatCount, percent } from '@weblode/reports/numbers';

// Control codes and direction overrides: with these, a crawled page could rewrite the screen.
const UNPRINTABLE = /[\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu;

/** Makes a user's text safe to show, on one line. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, ' ');
}

/** Part of a URL as an address bar shows it: `café`, not `caf%C3%A9`. */
export function unescaped(text: string): string {
  try {
    return decodeURI(text);
  } catch {
    return text;
  }
}

/** Such as `; 2 skipped; 1 failed`, for the counts that are not nought. */
export function otherOutcomes(counts: Record<string, number>): string {
  const met = Object.entries(counts).filter(([, count]) => count > 0);
  return met.map(([outcome, count]) => `; ${formatCount(count)} ${outcome}`).join('');
}

/** A bar of `width` columns, filled in proportion. Anything above zero shows. */
export function bar(share: number, width: number): string {
  const filled = Math.min(width, share > 0 ? Math.max(1, Math.round(share * width)) : 0);
  return '█'.repeat(filled) + '░'.repeat(width - filled);
}
