import { words } from '@weblode/text';
import { DEFAULT_SETTINGS, findMatch, type Pattern } from '@weblode/word-patterns';
import { refuseOption } from '../errors.js';
import { type Page, type PageText, type ReadingOptions, textsOf } from '../pages/page-texts.js';
import { fingerprintOf, type Templates } from '../pages/templates.js';
import { type MarkedText, markMatch } from '../patterns/marked-text.js';
import { parseAlternatives } from '../patterns/pattern-text.js';

export interface FilterOptions extends ReadingOptions {
  /** The most words between one phrase and the next. Default 10; may be `Infinity`. */
  readonly gap?: number;
  /** Segments to pass over, from `findTemplates`. */
  readonly templates?: Templates;
}

export interface PathMatch extends MarkedText {
  /** Every tag from the root down, with spaces between. */
  readonly path: string;
}

/** Returns the matching segments of a page, in document order. */
export type PathFilter = (page: Page) => PathMatch[];

/**
 * Makes a filter from a pattern, or from several with ` | ` between them, of which any may match.
 * It needs no index, and takes time linear in the size of a page.
 *
 * @throws {AssociationPathError} `invalid-pattern` or `invalid-option`.
 */
export function createFilter(pattern: string, options: FilterOptions = {}): PathFilter {
  const { gap = DEFAULT_SETTINGS.gap, templates } = options;
  const alternatives = parseAlternatives(pattern);
  assertUsable(alternatives, gap, options);

  function match({ text, path }: PageText): PathMatch | [] {
    const candidates = alternatives.filter(({ tags }) => path.contains(tags));
    if (candidates.length === 0) return [];
    const segmentWords = words(text);
    const found = candidates.find(({ phrases }) => findMatch(segmentWords, phrases, { gap }));
    if (!found || templates?.has(fingerprintOf(path, segmentWords))) return [];
    return { path: path.toString(), ...markMatch(text, found, gap) };
  }

  return (page) => textsOf(page, options).flatMap(match);
}

function assertUsable(patterns: Pattern[], gap: number, { classes }: ReadingOptions): void {
  if (!(gap >= 0 && (Number.isInteger(gap) || gap === Infinity))) {
    refuseOption(`gap must be a whole number from 0 up, or Infinity, not ${gap}.`);
  }
  const className = patterns.flatMap(({ tags }) => tags).find((tag) => tag.startsWith('.'));
  if (className && !classes) {
    refuseOption(`The pattern names the class ${className}, so it needs the classes option.`);
  }
}
