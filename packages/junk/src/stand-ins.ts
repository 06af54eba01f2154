import { countWords, MOST_WORDS, type Outline } from './outline.js';
import * as phrases from './phrases.js';

/** A page that stands where the content should be. */
export type StandIn = 'error-page' | 'placeholder' | 'bot-check' | 'login-wall' | 'consent-wall' | 'empty';

/** A message and a line of advice. */
const MESSAGE_WORDS = 60;
/** A heading, or a site's name and slogan. */
const HEADING_WORDS = 8;
const STATUS = /\b(?:40[0134]|410|429|50[0234])\b/g;

export function findStandIn(outline: Outline): StandIn | null {
  const { words, headings, lines, hasPassword } = outline;
  if (words > MOST_WORDS) return null;
  if (isErrorPage(outline)) return 'error-page';
  if (isHeaded(outline, phrases.PLACEHOLDER)) return 'placeholder';
  if (isHeaded(outline, phrases.BOT_CHECK) && lines.length === 0) return 'bot-check';
  if (words <= MESSAGE_WORDS && opensWith(outline, phrases.BOT_CHECK)) return 'bot-check';
  if (hasPassword && (words <= MESSAGE_WORDS / 2 || headings.some((heading) => isOnly(heading, phrases.SIGN_IN, 4)))) {
    return 'login-wall';
  }
  if (wordsBeside(outline, phrases.SIGN_IN_FIRST) <= 2 * HEADING_WORDS) return 'login-wall';
  if (outline.hasConsentNotice && hasNothingElse(outline)) return 'consent-wall';
  return isEmpty(outline) ? 'empty' : null;
}

function isErrorPage(outline: Outline): boolean {
  const { words, headings, isMarkedAsError } = outline;
  if (isMarkedAsError) return true;
  if (wordsBeside(outline, phrases.NO_SUCH_PAGE) <= MESSAGE_WORDS / 2) return true;
  // The less that a page says, the less that its heading need prove.
  const spare = words <= MESSAGE_WORDS / 2 ? 2 : 0;
  return headings.some((heading) => {
    const rest = heading.replace(STATUS, ' ');
    const hasStatus = rest !== heading;
    if (words > MESSAGE_WORDS && !hasStatus) return false;
    if (isOnly(rest, phrases.ERROR, Math.max(1, spare))) return true;
    if (!hasStatus) return false;
    const plain = rest.replace(new RegExp(phrases.ERROR_WORDS, 'giu'), ' ');
    // A bare number may be a room or a hymn, but 404 is known everywhere.
    return countWords(plain) === 0 && (plain !== rest || heading.includes('404')) && words <= MESSAGE_WORDS;
  });
}

function isEmpty(outline: Outline): boolean {
  const { words, things, awaitsScript } = outline;
  if (words === 0 && things === 0) return true;
  if (things > 3) return false;
  return wordsBeside(outline, phrases.NOT_LOADED, 25) <= HEADING_WORDS || (awaitsScript && words <= 3);
}

function hasNothingElse({ words, things }: Outline): boolean {
  return words <= HEADING_WORDS && things <= 3;
}

/** Whether a text is the phrase, with at most so many other words. */
function isOnly(text: string, phrase: RegExp, spare: number): boolean {
  if (!phrase.test(text)) return false;
  const rest = text.replace(phrase, ' ').replace(new RegExp(phrases.ERROR_WORDS, 'giu'), ' ');
  return countWords(rest) <= spare;
}

function isHeaded({ headings }: Outline, phrase: RegExp): boolean {
  return headings.some((heading) => isOnly(heading, phrase, 2));
}

function opensWith({ lines }: Outline, phrase: RegExp): boolean {
  return lines.slice(0, 3).some((line) => (phrase.exec(line)?.index ?? Infinity) <= 30 && !/^just a moment/i.test(line));
}

/** How much a page says beside the short lines that have a phrase. Infinity if none has. */
function wordsBeside({ lines, words }: Outline, phrase: RegExp, longest = 40): number {
  const counts = lines.filter((line) => phrase.test(line)).map(countWords).filter((count) => count <= longest);
  return counts.length === 0 ? Infinity : counts.reduce((rest, count) => rest - count, words);
}
