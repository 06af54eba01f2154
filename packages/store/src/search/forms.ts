import { normalize, stopWords } from '@weblode/text';
import { foldAccents, stemmerFor } from '@weblode/text/stems';
import { TokenMap } from './token-map.js';
import { kindOf } from './tokens.js';

/** A hash of 40 bits, which stands for a stem in the index. */
export type Term = number;

/** What a token means in one language. */
export interface Forms {
  /** With only case and width folded. */
  readonly exact: string;
  /** With accents folded too. */
  readonly plain: string;
  readonly stem: Term;
  /** The stem with less care: without accents, and in some languages cut short. Often the same. */
  readonly loose: Term;
  /** The stems of an identifier's parts. */
  readonly parts: readonly Term[];
  /** A bit for each of the terms above. Two tokens that share no bit share no term. */
  readonly termBits: number;
  readonly isStopWord: boolean;
  /** A bit for each letter of `plain`, and of its head. Letters share bits. 0 if it is too short to be akin. */
  readonly letters: number;
  readonly headLetters: number;
}

/** A word that lies within another is akin to it only if it is this long. */
const SHORTEST_AKIN = 5;

/** A word in another script than its document's is read as the first language of its own script. */
const SCRIPTS: [RegExp, string[]][] = Object.entries({
  Cyrillic: 'ru uk bg be mk sr kk ky mn tg',
  Arabic: 'ar fa ur ps sd ug',
  Devanagari: 'hi mr ne',
  Greek: 'el',
  Hebrew: 'he yi',
  Armenian: 'hy',
  Georgian: 'ka',
  Bengali: 'bn',
  Gujarati: 'gu',
  Gurmukhi: 'pa',
  Tamil: 'ta',
  Telugu: 'te',
  Kannada: 'kn',
  Malayalam: 'ml',
  Sinhala: 'si',
  Ethiopic: 'am',
}).map(([script, codes]) => [new RegExp(`^\\p{sc=${script}}`, 'u'), codes.split(' ')]);
const NOT_IN_LATIN = new Set([
  ...SCRIPTS.flatMap(([, codes]) => codes).filter((code) => code !== 'sr'),
  ...['', 'zh', 'ja', 'ko', 'th', 'lo', 'km', 'my'],
]);

/** The first letters of a word stem it nearly as well as rules do (McNamee and others, 2009). */
const LETTERS_KEPT = 5;
/** Suffixes pile up in these, further than their stemmers follow. */
const AGGLUTINATING = new Set(['tr', 'fi', 'hu', 'eu', 'ta']);

const PART_EDGE =
  /_+|(?<=[\p{Ll}\d])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})|(?<=\p{L}{3})(?=\d)/u;
/** Anything longer is data, not a word. */
const LONGEST_WORD = 64;
const MOST_REMEMBERED = 100_000;
const NO_PARTS: readonly Term[] = [];

/** Gives the forms of a token, or of the one between two offsets of a text. */
type FormsReader = (text: string, start?: number, end?: number) => Forms;

const tools = new Map<string, [ReturnType<typeof stemmerFor>, ReadonlySet<string>]>();
const remembered = new Map<string, TokenMap<Forms>>();
let rememberedCount = 0;

/** Gives the reader for a document's language, which remembers its answers. */
export function formsIn(language: string | null): FormsReader {
  const code = language ?? '';
  const known = remembered.get(code) ?? new TokenMap<Forms>();
  remembered.set(code, known);
  return (text, start = 0, end = text.length) =>
    known.get(text, start, end) ?? learn(text.slice(start, end), code, known);
}

function learn(token: string, language: string, known: TokenMap<Forms>): Forms {
  // A slice would keep its whole text alive.
  const forms = analyse(` ${token}`.slice(1), language);
  if (token.length > LONGEST_WORD) return forms;
  if (++rememberedCount % MOST_REMEMBERED === 0) for (const map of remembered.values()) map.clear();
  known.set(token, forms);
  return forms;
}

function analyse(token: string, documentLanguage: string): Forms {
  const exact = normalize(token);
  if (token.length > LONGEST_WORD || kindOf(token) !== 'word') {
    return formsWith(exact, exact, [hash(exact), hash(exact)], false);
  }
  const language = languageOf(exact, documentLanguage);
  const [stemmer, stops] = tools.get(language) ?? [stemmerFor(language), stopWords(language)];
  tools.set(language, [stemmer, stops]);
  const stemOf = (word: string): string => (stemmer && !/\d/.test(word) && stemmer(word)) || word;
  const whole = exact.replaceAll('_', '') || exact;
  const plain = foldAccents(whole);
  const wholeStem = stemOf(whole);
  const plainStem = foldAccents(plain === whole ? wholeStem : stemOf(plain));
  const isCut = (!stemmer || AGGLUTINATING.has(language)) && !/\d/.test(plain);
  const pieces =
    token === exact && !/[_\d]/.test(token) ? [] : token.split(PART_EDGE).filter(Boolean);
  const loose = isCut ? plainStem.slice(0, LETTERS_KEPT) : plainStem;
  const parts = pieces.length > 1 ? pieces.map((part) => stemOf(normalize(part))) : [];
  return formsWith(exact, plain, [wholeStem, loose, ...parts].map(hash), stops.has(exact));
}

/** The terms are the stem, the loose stem, and any parts. */
function formsWith(exact: string, plain: string, terms: Term[], isStopWord: boolean): Forms {
  const [stem, loose] = terms;
  const parts = terms.length > 2 ? terms.slice(2) : NO_PARTS;
  const termBits = terms.reduce((bits, term) => bits | (1 << ((term & 0xffff) % 30)), 0);
  const letters = lettersOf(plain);
  const headLetters = lettersOf(headOf(plain));
  return { exact, plain, stem, loose, parts, termBits, isStopWord, letters, headLetters };
}

function languageOf(word: string, documentLanguage: string): string {
  const codes = word < '\u0370' ? undefined : SCRIPTS.find(([script]) => script.test(word))?.[1];
  if (codes) return codes.includes(documentLanguage) ? documentLanguage : codes[0];
  return NOT_IN_LATIN.has(documentLanguage) ? 'en' : documentLanguage;
}

/** As much of a word as another must contain to be akin to it. */
export function headOf(plain: string): string {
  return plain.slice(0, Math.max(SHORTEST_AKIN, Math.ceil(0.6 * plain.length)));
}

function lettersOf(text: string): number {
  let bits = 0;
  if (text.length < SHORTEST_AKIN) return bits;
  for (let i = 0; i < text.length; i++) bits |= 1 << (text.charCodeAt(i) % 30);
  return bits;
}

function hash(text: string): Term {
  let high = 0x811c9dc5;
  let low = 0x9e3779b1;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    high = Math.imul(high ^ code, 0x85ebca6b);
    high ^= high >>> 15;
    low = Math.imul(low ^ code, 0xc2b2ae35);
    low ^= low >>> 13;
  }
  return (Math.imul(high, 0x27d4eb2f) >>> 0) * 256 + (Math.imul(low, 0x165667b1) >>> 24);
}
