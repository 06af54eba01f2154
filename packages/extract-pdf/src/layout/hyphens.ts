import type { Line } from '../page/line.js';

/** These take a hyphen before any word. */
const PREFIX = /^(?:self|well|non|quasi)$/;
/** "selfish" and "nonsense" are single words all the same. */
const ENDING = /^(?:ish|less|ness|sense|etheless)/;
const COMPOUND = /(?<=(\p{L}{1,40}))[-\u2010](\p{L}+)/gu;
const MAX_COMPOUNDS = 100_000;

/** How a document spells its words in the middle of lines, which tells what a hyphen at the end of one is. */
export class Spellings {
  readonly #compounds = new Set<string>();

  learn(lines: readonly Line[]): void {
    if (this.#compounds.size > MAX_COMPOUNDS) return;
    for (const line of lines) {
      if (!/[-\u2010]./.test(line.text)) continue;
      for (const word of line.text.split(' ')) {
        if (!/[-\u2010]/.test(word)) continue;
        for (const [, head, tail] of word.toLowerCase().matchAll(COMPOUND))
          this.#compounds.add(keyOf(head, tail));
      }
    }
  }

  /** Whether `start`, which ends a line with a hyphen, is one word with what comes after. */
  isOneWord(start: string, after: string): boolean {
    const head = /^\P{L}*(\p{L}+)[-\u2010]$/u.exec(start)?.[1];
    const tail = /^\p{L}+/u.exec(after)?.[0];
    if (!head || !tail || this.#compounds.has(keyOf(head.toLowerCase(), tail.toLowerCase())))
      return false;
    if (PREFIX.test(head.toLowerCase()) && !ENDING.test(tail)) return false;
    // A change of case, as in "non-European" or "EU-wide", shows two words.
    return /\p{Lu}$/u.test(head) === /^\p{Lu}/u.test(tail);
  }
}

/** A plural is spelt as its singular is. */
function keyOf(head: string, tail: string): string {
  return `${head}-${tail.replace(/s$/, '')}`;
}
