const TOKEN = /[\p{L}\p{N}_]+/gu;
const RUN_LENGTH = 4;

/** Each is null if the text that it divides by has no words. */
export interface Overlap {
  precision: number | null;
  recall: number | null;
}

/** Compares two texts as bags of runs of four words, as the article extraction benchmark does. */
export function overlapOf(extracted: string, reference: string): Overlap {
  const found = runsOf(extracted);
  const wanted = runsOf(reference);
  const unmatched = new Map<string, number>();
  for (const run of wanted) unmatched.set(run, (unmatched.get(run) ?? 0) + 1);
  let shared = 0;
  for (const run of found) {
    const left = unmatched.get(run) ?? 0;
    if (left === 0) continue;
    unmatched.set(run, left - 1);
    shared++;
  }
  return {
    precision: found.length === 0 ? null : shared / found.length,
    recall: wanted.length === 0 ? null : shared / wanted.length,
  };
}

/** F1 is that of the two averages, not an average over pages. */
export function summarize(pages: readonly Overlap[]): Record<keyof Overlap | 'f1', number> {
  const precision = mean(pages.map((page) => page.precision));
  const recall = mean(pages.map((page) => page.recall));
  return { precision, recall, f1: (2 * precision * recall) / (precision + recall) };
}

function runsOf(text: string): string[] {
  const tokens = text.match(TOKEN) ?? [];
  const starts = tokens.slice(0, Math.max(1, tokens.length - RUN_LENGTH + 1));
  return starts.map((_, start) => tokens.slice(start, start + RUN_LENGTH).join(' '));
}

function mean(values: readonly (number | null)[]): number {
  const known = values.filter((value) => value !== null);
  return known.reduce((sum, value) => sum + value, 0) / known.length;
}
