import type { Input, MineReport } from '../../api/request.js';
import { wholeNumber } from '../../navigation/address.js';
import { counted } from '../../text/format.js';
import { nameOfFacet, splitSelector } from '../../text/selectors.js';

export type MineRequest = Input<'POST /mine'>;
export type PatternRow = MineReport['rows'][number];

/** The limits of a search that the form offers, with the values that hold until they are set. */
export const LIMITS = {
  top: { label: 'Patterns to find', usual: 60, least: 1 },
  phrases: { label: 'Phrases in a pattern', usual: 2, least: 1 },
  gap: { label: 'Words between them', usual: 10, least: 0 },
  tags: { label: 'Tags in a pattern', usual: 2, least: 0 },
};

export const SWITCHES = {
  wholePage: 'Read whole pages, not only their main content',
  hideTemplates: 'Leave out menus and other texts that recur',
};

/** What the address asks to be mined, if it names a first set. */
export function requestOf(parameters: URLSearchParams): MineRequest | null {
  const positive = parameters.get('positive');
  if (!positive) return null;
  const limits = Object.entries(LIMITS).map(([name, { usual }]) => [
    name,
    wholeNumber(parameters.get(name)) ?? usual,
  ]);
  return {
    positive,
    negative: parameters.get('negative') ?? undefined,
    ...Object.fromEntries(Object.keys(SWITCHES).map((name) => [name, parameters.has(name)])),
    ...Object.fromEntries(limits),
  };
}

/** A set in a few words, such as `“trigger”` or `birds`. */
export function nameOfSet(selector: string | undefined): string {
  if (selector === undefined) return 'the rest';
  const { kind, value } = splitSelector(selector);
  return kind === 'word' ? `“${value}”` : nameOfFacet(selector) || selector;
}

/** A pattern in plain words, for those who do not know what `#` and `~` stand for. */
export function spellOut({ phrases, tags }: PatternRow, gap: number = LIMITS.gap.usual): string {
  const quoted = phrases.map((words) => `“${words.join(' ')}”`);
  const text = quoted.join(`, then within ${counted(gap, 'word')} `) || 'Any text';
  return [text, ...tags.toReversed().map((tag) => `<${tag}>`)].join(' in ');
}
