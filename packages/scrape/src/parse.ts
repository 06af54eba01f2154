// Scrapers that people write: as selectors, or as JSON.

import { ScrapeError } from './errors.js';
import { selectorFor } from './page/nodes.js';
import { type Field, FORMAT, type Layout, type Look, type Rule, type Scraper } from './scraper.js';

type Check = (value: unknown, place: string) => void;

/** @throws {ScrapeError} `invalid-selector` */
export function checkSelector(css: string): string {
  try {
    selectorFor(css);
    return css;
  } catch (cause) {
    throw new ScrapeError('invalid-selector', (cause as Error).message, { cause });
  }
}

/**
 * A scraper that reads each field by `SELECTOR` or `SELECTOR@ATTRIBUTE`. A field is an array where
 * several nodes match. With `each`, selectors start at the item, and `@ATTRIBUTE` alone is the item's.
 *
 * @throws {ScrapeError} `invalid-selector`
 */
export function scraperFromSelectors(selectors: Record<string, string>, each?: string): Scraper {
  const fields = Object.entries(selectors).map(([name, given]): [string, Field] => {
    const [, css, attribute] = /^(.*?)(?:(?<!\\)@([\w:.-]+))?$/s.exec(given.trim()) as string[];
    const rule = {
      css: checkSelector(css.trim() || (attribute ? ':scope' : '')),
      attribute,
      verbatim: true,
    };
    return [name, { rules: [rule], many: 'auto' }];
  });
  return {
    format: FORMAT,
    layouts: [{ each: each && checkSelector(each), fields: Object.fromEntries(fields) }],
  };
}

function refuse(place: string, problem: string): never {
  throw new ScrapeError('malformed-rules', `${place || 'The rules'} ${problem}.`);
}

function is(expected: string, test: (value: unknown) => unknown): Check {
  return (value, place) => {
    let reason = '';
    try {
      if (test(value)) return;
    } catch (error) {
      reason = `: ${(error as Error).message.replace(/\.$/, '')}`;
    }
    refuse(place, `must be ${expected}${reason}`);
  };
}

const text = is('text', (value) => typeof value === 'string');
const flag = is('true or false', (value) => typeof value === 'boolean');
const count = is('a whole number', (value) => Number.isInteger(value) && Number(value) >= 0);
const selector = is('a CSS selector', (value) => typeof value === 'string' && checkSelector(value));
const object = is(
  'an object',
  (value) => typeof value === 'object' && value && !Array.isArray(value),
);

function listOf(check: Check): Check {
  return (value, place) => {
    is('a list', Array.isArray)(value, place);
    for (const [at, item] of (value as unknown[]).entries()) check(item, `${place}[${at}]`);
  };
}

/** @param needs Groups of keys, one of each of which must be there. */
function shape<Shape>(
  checks: Record<keyof Shape, Check> | Check,
  ...needs: (keyof Shape & string)[][]
): Check {
  return (value, place) => {
    object(value, place);
    for (const [key, inner] of Object.entries(value as object)) {
      if (typeof checks !== 'function' && !Object.hasOwn(checks, key)) {
        refuse(place, `cannot have "${key}", only ${Object.keys(checks).join(', ')}`);
      }
      const check = typeof checks === 'function' ? checks : checks[key as keyof Shape];
      if (inner !== undefined) check(inner, place ? `${place}.${key}` : key);
    }
    const lacking = needs.find((keys) => !keys.some((key) => key in (value as object)));
    if (lacking) refuse(place, `must have ${lacking.join(' or ')}`);
  };
}

const rule = shape<Rule>(
  {
    css: selector,
    data: text,
    label: text,
    labelIn: text,
    up: count,
    nth: is('a whole number other than 0', (value) => Number.isInteger(value) && value !== 0),
    attribute: text,
    pattern: is(
      'a regular expression',
      (value) => typeof value === 'string' && new RegExp(value, 'u'),
    ),
    verbatim: flag,
  },
  ['css', 'data'],
);
const seen = shape<Look>(
  { path: text, label: text, values: listOf(text), rival: rule },
  ['path'],
  ['values'],
);
const many = is('true, false or "auto"', (value) => typeof value === 'boolean' || value === 'auto');
const field = shape<Field>({ rules: listOf(rule), many, ofPage: flag, seen }, ['rules']);
const layout = shape<Layout>(
  {
    landmarks: listOf(selector),
    atLeast: count,
    each: selector,
    siblings: flag,
    fields: shape(field),
  },
  ['fields'],
);
const scraper = shape<Scraper>(
  { format: is(`${FORMAT}`, (value) => value === FORMAT), layouts: listOf(layout) },
  ['format'],
  ['layouts'],
);

/**
 * Checks parsed JSON. The message names the place of the first mistake.
 *
 * @throws {ScrapeError} `malformed-rules` or `newer-format`.
 */
export function checkScraper(json: unknown): Scraper {
  const format = (json as Partial<Scraper> | null)?.format;
  if (typeof format === 'number' && format > FORMAT) {
    throw new ScrapeError(
      'newer-format',
      `These rules have format ${format}, and this release reads format ${FORMAT}. Upgrade Weblode.`,
    );
  }
  scraper(json, '');
  return json as Scraper;
}
