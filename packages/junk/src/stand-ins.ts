import { MOST_WORDS, type Outline } from './outline.js';
import * as phrases from './phrases.js';
import { countWords, hasAtMost } from './words.js';

/** How much a page may say, by how strong the sign is that it stands in for another. */
const WORDS = { heading: 8, line: 30, message: 60, page: 100 };
/** Such as to the home page, the terms and the help. */
const FEW_LINKS = 3;
const STATUS = /\b(?:40[0134]|410|429|50[0234])\b/g;
const FILLER = new RegExp(phrases.ERROR_WORDS, 'giu');

/** The first that holds is the reason. */
const TESTS = {
  'error-page': isErrorPage,
  placeholder: (outline: Outline) => isHeaded(outline, phrases.PLACEHOLDER, 2),
  'bot-check': isBotCheck,
  'login-wall': isLoginWall,
  'consent-wall': isConsentWall,
  empty: isEmpty,
};

/** A page that stands where the content should be. */
export type StandIn = keyof typeof TESTS;

const REASONS = Object.keys(TESTS) as StandIn[];

type Page = Outline & { shortLines: string[] };

export function findStandIn(outline: Outline): StandIn | null {
  if (outline.words > MOST_WORDS) return null;
  // A long heading or line is never a mere phrase.
  const isShort = (text: string): boolean => hasAtMost(WORDS.line, text);
  const page = {
    ...outline,
    headings: outline.headings.filter(isShort),
    shortLines: outline.lines.filter(isShort),
  };
  return REASONS.find((reason) => TESTS[reason](page)) ?? null;
}

function isErrorPage(outline: Page): boolean {
  const { words, headings, isMarkedAsError } = outline;
  if (isMarkedAsError || wordsBeside(outline, phrases.NO_SUCH_PAGE) <= WORDS.line) return true;
  return headings.some((heading) => {
    const rest = heading.replace(STATUS, ' ');
    const hasStatus = rest !== heading;
    if (words > (hasStatus ? WORDS.page : WORDS.message)) return false;
    if (isOnly(rest, phrases.ERROR, words <= WORDS.line ? 2 : 1)) return true;
    const plain = rest.replace(FILLER, ' ');
    // A bare number may be a room or a hymn, but 404 is known everywhere.
    const isStatus = hasStatus && (plain !== rest || heading.includes('404'));
    return isStatus && countWords(plain) === 0 && words <= WORDS.message;
  });
}

function isBotCheck(outline: Page): boolean {
  if (outline.words <= WORDS.heading && isHeaded(outline, /^just a moment/i, 0)) return true;
  return wordsBeside(outline, phrases.BOT_CHECK) <= WORDS.line;
}

function isLoginWall(outline: Page): boolean {
  if (wordsBeside(outline, phrases.SIGN_IN_FIRST) <= 2 * WORDS.heading) return true;
  if (!outline.hasPassword || outline.hasProseElsewhere) return false;
  return outline.words <= WORDS.line || isHeaded(outline, phrases.SIGN_IN, 4);
}

function isConsentWall(outline: Page): boolean {
  const { lines, headings, words, links, things } = outline;
  if (outline.hasProseElsewhere) return false;
  if (isHeaded(outline, phrases.CONSENT_FIRST, 2)) {
    return outline.hasConsentNotice || lines.some((line) => phrases.COOKIES.test(line));
  }
  const hasOnlyHeading = words <= WORDS.heading && lines.every((line) => headings.includes(line));
  return outline.hasConsentNotice && hasOnlyHeading && things === 0 && links <= FEW_LINKS;
}

function isEmpty(outline: Page): boolean {
  const { words, links, things, awaitsScript } = outline;
  if (outline.hasProseElsewhere || links + things > FEW_LINKS) return false;
  if (words + links + things === 0 || (awaitsScript && words <= 3)) return true;
  return wordsBeside(outline, phrases.NOT_LOADED) <= WORDS.heading;
}

/** Whether a text is the phrase, with at most so many other words. */
function isOnly(text: string, phrase: RegExp, spare: number): boolean {
  return phrase.test(text) && countWords(text.replace(phrase, ' ').replace(FILLER, ' ')) <= spare;
}

function isHeaded({ headings }: Outline, phrase: RegExp, spare: number): boolean {
  return headings.some((heading) => isOnly(heading, phrase, spare));
}

/** How much a page says beside the short lines that have a phrase. Infinity if none has. */
function wordsBeside({ shortLines, words }: Page, phrase: RegExp): number {
  const counts = shortLines.filter((line) => phrase.test(line)).map(countWords);
  return counts.length === 0 ? Infinity : counts.reduce((rest, count) => rest - count, words);
}
