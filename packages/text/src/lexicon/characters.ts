import { normalize } from '../normalize.js';
import { CLUSTER } from '../word-spans.js';
import { hasUnspacedScript, WORD_RUN } from '../words.js';

// The kinds of character, as in `assembly/blank.ts`.
const SEPARATOR = 1;
const MARK = 2;
const LETTER = 3;
const UNSPACED = 4;
const KIND_BITS = 3;

/** Shared by all lexicons, each of which asks once for a character. */
const descriptions = new Map<number, number>();

/**
 * What a character is to a word. Above that is the code point that the kernel may put in its place
 * instead of having the text normalised, or 0 if there is none.
 */
export function describe(codePoint: number): number {
  let description = descriptions.get(codePoint);
  if (description === undefined) {
    const character = String.fromCodePoint(codePoint);
    const kind = kindOf(character);
    description = kind | (foldOf(character, kind) << KIND_BITS);
    descriptions.set(codePoint, description);
  }
  return description;
}

function kindOf(character: string): number {
  if (hasUnspacedScript(character)) return UNSPACED;
  if (character.search(WORD_RUN) === 0) return LETTER;
  return `a${character}`.match(WORD_RUN)?.[0] === 'a' ? SEPARATOR : MARK;
}

/** A character has a fold if it normalises alike whatever its neighbours, and keeps its kind and size. */
function foldOf(character: string, kind: number): number {
  if (character === 'Σ' || `a${character}`.match(CLUSTER)?.length !== 2) return 0;
  const folded = [...normalize(character)];
  if (folded.length === 0 || folded.some((each) => kindOf(each) !== kind)) return 0;
  if (kind === SEPARATOR) return 0x20;
  const [given, fold] = [character, folded[0]].map((each) => each.codePointAt(0) as number);
  const onlyCaseChanges = folded.length === 1 && character.normalize('NFKC') === character;
  return onlyCaseChanges && utf8Size(fold) === utf8Size(given) ? fold : 0;
}

function utf8Size(codePoint: number): number {
  return codePoint < 0x80 ? 1 : codePoint < 0x800 ? 2 : codePoint < 0x1_0000 ? 3 : 4;
}
