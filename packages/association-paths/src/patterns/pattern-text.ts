import { words } from '@weblode/text';
import { formatPattern as join, type Pattern } from '@weblode/word-patterns';
import { AssociationPathError } from '../errors.js';

// HTML's own white space: any other may be part of a tag or class name.
const TOKEN = /[^\t\n\f\r ]+/g;
const QUOTED_WORD = /^"([^"]+)"$/;
const FORM = 'Write tags, #, then phrases with ~ between, such as "h2 # local ~ search".';

/**
 * Writes a pattern so that `parsePattern` reads it back. A word that would be cut differently
 * outside its sentence, as a few Chinese and Japanese words are, is put in double quotes.
 */
export function formatPattern({ tags, phrases }: Pattern): string {
  const spell = (word: string): string => (words(word).join(' ') === word ? word : `"${word}"`);
  return join({ tags, phrases: phrases.map((phrase) => phrase.map(spell)) });
}

/**
 * Reads `tag tag # phrase ~ phrase`. Phrases are cut into words and normalised as pages are.
 *
 * @throws {AssociationPathError} `invalid-pattern`
 */
export function parsePattern(text: string): Pattern {
  const refuse = (cause: string): never => {
    const message = `Cannot read the pattern "${text.trim()}": ${cause}. ${FORM}`;
    throw new AssociationPathError('invalid-pattern', message);
  };
  const tokens: string[] = text.match(TOKEN) ?? [];
  const divider = tokens.indexOf('#');
  const tags = tokens.slice(0, Math.max(0, divider));
  const rest = tokens.slice(divider + 1).join(' ');
  if (divider === 0) refuse('there is no tag before the #');
  if (rest.includes('#')) refuse(divider < 0 ? 'the # needs a space on each side' : 'it has two #');
  if (rest.includes('|')) refuse('a | needs a space on each side, and is for filters only');
  const stray = tags.find((tag) => !/^(?:\p{L}|\..)/su.test(tag));
  if (stray) refuse(`${stray} is neither a tag nor a .class`);
  const phrases = rest.split('~').map(parsePhrase);
  if (phrases.some((phrase) => phrase.length === 0)) {
    refuse(phrases.length > 1 ? 'a ~ needs a word on each side' : 'it has no word');
  }
  return { tags: tags.map((tag) => (tag.startsWith('.') ? tag : tag.toLowerCase())), phrases };
}

/** Reads patterns with ` | ` between them. */
export function parseAlternatives(text: string): Pattern[] {
  return text.split(/(?<=^|[\t\n\f\r ])\|(?=$|[\t\n\f\r ])/).map(parsePattern);
}

function parsePhrase(text: string): string[] {
  return text.split(' ').flatMap((token) => {
    const quoted = QUOTED_WORD.exec(token)?.[1].toLowerCase();
    return quoted && /^[\p{L}\p{M}\p{N}_]+$/u.test(quoted) ? [quoted] : words(token);
  });
}

const MOST_ALTERNATIVES = 64;

/**
 * The CSS selector for the elements inside which a pattern's tags hold, or null if it has no tags.
 *
 * A class may be on the element named before it or on one below, so each doubles the alternatives.
 * Classes that would take them past 64 are left out, which selects more, never less.
 *
 * @example cssSelectorOf(parsePattern('li .price # usd')); // => 'li.price, li .price'
 */
export function cssSelectorOf({ tags }: Pattern): string | null {
  if (tags.length === 0) return null;
  const [first, ...rest] = tags;
  let selectors = [stepOf(first)];
  for (const tag of rest) {
    const step = stepOf(tag);
    if (!tag.startsWith('.')) selectors = selectors.map((selector) => `${selector} ${step}`);
    else if (selectors.length < MOST_ALTERNATIVES) {
      selectors = selectors.flatMap((selector) => [selector + step, `${selector} ${step}`]);
    }
  }
  return selectors.join(', ');
}

function stepOf(tag: string): string {
  return tag.startsWith('.') ? `.${escapeName(tag.slice(1))}` : escapeName(tag);
}

/** CSSOM, "serialize an identifier". */
function escapeName(name: string): string {
  if (name === '-') return '\\-';
  return name.replace(/(?<=^-?)\d|[^\w\u0080-\uffff-]/g, (character) =>
    /[\d\p{Cc}]/u.test(character) ? `\\${character.charCodeAt(0).toString(16)} ` : `\\${character}`,
  );
}
