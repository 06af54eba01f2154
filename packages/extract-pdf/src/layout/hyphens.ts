import type { Line } from '../page/line.js';

const COMPOUND = /[-\u2010](?<=(\p{L}+).)(\p{L}+)/gu;
const SPLIT = /[-\u2010]\n(?<=(\p{L}+).\n)(\p{L}+)/gu;
/** What stands between spaces, without the stop or comma after it. */
const WORD = /(?<![^ \n])[^ \n,.;:)]{3,}(?=[,.;:)]?(?![^ \n]))/g;
const HEAD = /(?:^|\P{L})(\p{L}+)[-\u2010]$/u;
const TAIL = /^\p{L}+/u;
/** These take a hyphen before a word, but not before an ending, as in "selfish". */
const HYPHENATED_PREFIX = /^(?:self|well|non|quasi)-(?!ish|less|ness|sense|etheless)/;
/** No word goes on after the ending of an adverb, as in "statically-typed". */
const AFTER_ADVERB = /(?:al|ful|ous|ive|ent|ed|ight|ong|er|ear)ly-/;
/** These are words, and yet mostly the start of longer ones. */
const CLOSED_PREFIX =
  /^(?:over|under|out|with|for|per|pro|con|sub|inter|there|where|here|any|some|every)$/;
/** With fewer lines than this for each hyphen that ends one, the writer does not split words. */
const LINES_PER_SPLIT = 100;
const MAX_WORDS = 200_000;

/** How a document spells its words within lines, which tells what a hyphen at the end of one is. */
export class Spellings {
  readonly #compounds = new Set<string>();
  /** Of the halves and wholes that the ends of lines suggest, those that the document has. */
  readonly #words = new Set<string>();
  #lines = 0;
  #hyphens = 0;
  #hasSplitWord = false;

  learn(lines: readonly Line[]): void {
    if (this.#compounds.size + this.#words.size > MAX_WORDS) return;
    const texts = lines.map(({ text }) => text);
    const text = texts.join('\n').toLowerCase();
    for (const { 1: head, 2: tail } of text.matchAll(COMPOUND))
      this.#compounds.add(keyOf(head, tail));
    const wanted = new Set<string>();
    const wholes: string[] = [];
    const rest = text.replace(SPLIT, (split: string, head: string, tail: string): string => {
      wholes.push(head + tail);
      wanted
        .add(head)
        .add(tail)
        .add(head + tail);
      return split.slice(0, 2);
    });
    for (const word of wanted.size > 0 ? new Set(rest.match(WORD)) : []) {
      if (wanted.has(word)) this.#words.add(word);
    }
    this.#lines += texts.filter(({ length }) => length > 30).length;
    this.#hyphens += wholes.length;
    this.#hasSplitWord ||= wholes.some((word) => this.#words.has(word));
  }

  /** Whether `start`, which ends a line with a hyphen, is one word with what comes after. */
  isOneWord(start: string, after: string): boolean {
    const first = HEAD.exec(start)?.[1];
    const second = TAIL.exec(after)?.[0];
    // No word is split after its first letter, so that is one such as "e-mail".
    if (!first || !second || first.length === 1) return false;
    const [head, tail] = [first.toLowerCase(), second.toLowerCase()];
    if (this.#compounds.has(keyOf(head, tail))) return false;
    if (this.#words.has(head + tail)) return true;
    // A word that has a hyphen already is mostly broken at another.
    const before = /(\p{L}+)\P{L}$/u.exec(start.slice(0, -first.length - 1).slice(-41))?.[1];
    if (before) return this.#compounds.has(keyOf(before.toLowerCase(), head + tail));
    // A change of case, as in "non-European" or "EU-wide", shows two words.
    if (
      /\p{Lu}$/u.test(first) !== /^\p{Lu}/u.test(second) ||
      HYPHENATED_PREFIX.test(`${head}-${tail}`) ||
      (tail.length > 3 && AFTER_ADVERB.test(`${head}-`))
    )
      return false;
    const isWord = (half: string): boolean => half.length > 2 && this.#words.has(half);
    const isRare = !this.#hasSplitWord && this.#hyphens * LINES_PER_SPLIT < this.#lines;
    if (isRare) return !isWord(head) && !isWord(tail);
    return !(
      first === head &&
      isWord(head) &&
      isWord(tail) &&
      tail.length > 3 &&
      !CLOSED_PREFIX.test(head)
    );
  }
}

/** A plural is spelt as its singular is. */
function keyOf(head: string, tail: string): string {
  return `${head}-${tail.replace(/s$/, '')}`;
}
