// Knows a value again when it is written another way: a date, a price, a phone number, a name.

import { isElement, type Tree } from '@weblode/html-tree';
import { cached, remembered, unique } from '../page/lists.js';
import { holds, perTree, proseAt, type Scope, textAt } from '../page/nodes.js';
import { keyOf } from '../page/text.js';
import { locate, type Spot, spotIn } from './locate.js';

const LANGUAGES = ['en', 'de', 'fr', 'es', 'it', 'pt', 'nl', 'pl', 'sv', 'ru'];
const NUMBER = /\d{1,3}(?:[ \u00a0\u202f']\d{3})+(?!\d)(?:[.,]\d+)?|\d+(?:[.,]\d+)*/g;
const DATE =
  /(?<![\d\p{L}])(?:(\d{1,2})(?:st|nd|rd|th|er)?[ ./-]+(?:de |of )?(\d{1,2}|\p{L}+)[ ,./-]+(?:de )?(\d{4})|(\d{4})[./年-](\d\d?)[./月-](\d\d?)(?:日|t[\d:.+z-]+)?|(\p{L}+)\.? (\d\d?)(?:st|nd|rd|th)?,? (\d{4})|(\d\d?)[./-](\d\d?)[./-](\d\d))(?!\d)/gu;
const BARE_NUMBER = /^\d[\d.,]*$/;
const LONGEST = 400;

const plain = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

let months: Map<string, number> | undefined;

function monthNumber(name: string): number | undefined {
  months ??= new Map(
    LANGUAGES.flatMap((language) =>
      (['long', 'short'] as const).flatMap((month) => {
        const format = new Intl.DateTimeFormat(language, { month, day: 'numeric' });
        return Array.from({ length: 12 }, (_, at): [string, number] => {
          const part = format
            .formatToParts(new Date(2001, at, 15))
            .find(({ type }) => type === 'month');
          return [plain(part?.value ?? '').replace('.', ''), at + 1];
        });
      }),
    ),
  );
  return Number(name) || months.get(name);
}

/** Day and month are sorted, since no text says which comes first. */
function withPlainDates(text: string): string {
  return text.replace(DATE, (whole: string, ...groups: (string | undefined)[]) => {
    const parts = groups.slice(0, 12).filter((part) => part !== undefined);
    const [year] = parts.splice(groups[3] ? 0 : 2, 1);
    const [first, second] = parts.map(monthNumber);
    if (!first || !second || Math.min(first, second) > 12) return whole;
    return ` 9${year.slice(-2)}${100 + Math.min(first, second)}${100 + Math.max(first, second)} `;
  });
}

function plainNumber(written: string): string {
  const [, whole, fraction = ''] = /^(.*?)(?:[.,](\d{1,2}|\d{4,}))?$/.exec(written) as string[];
  return `${whole.replace(/\D/g, '').replace(/^0+\B/, '')}.${fraction.replace(/0+$/, '')}`;
}

/** Two texts that share one of these may be the same value. */
const signaturesOf = remembered((text): string[] => {
  const lower = plain(text);
  const dated = /\d/.test(lower) ? withPlainDates(lower) : lower;
  const numbers = dated.match(NUMBER)?.map(plainNumber) ?? [];
  const words = dated.match(/\p{L}+/gu)?.filter((word) => word !== 'and') ?? [];
  const digits = lower.replace(/\D/g, '');
  return [
    `=${keyOf(text)}`,
    ...(words.length > 0
      ? [`w${numbers} ${words.toSorted()}`, `j${numbers} ${words.join('')}`]
      : []),
    ...(numbers.length > 0 && words.length <= numbers.length ? [`n${numbers}`] : []),
    ...(digits.length >= 9 && words.length <= 1 ? [`d${digits.slice(-9)}`] : []),
  ];
});

/** Tests texts for being one of some values, however written. */
export function isAmong(values: readonly string[]): (text: string) => boolean {
  const exact = new Set(values);
  let signatures: Set<string> | undefined;
  return (text) => {
    if (exact.has(text)) return true;
    signatures ??= new Set(values.flatMap(signaturesOf));
    return signaturesOf(text).some((signature) => signatures?.has(signature));
  };
}

const textsBySignature = perTree((tree) => {
  const index = new Map<string, { node: number; text: string }[]>();
  tree.nodes.forEach((each, node) => {
    const isSmall = isElement(each)
      ? each.end - node < 12 && !/^s(?:cript|tyle)$/.test(each.name)
      : proseAt(tree, node) !== '';
    const whole = isSmall ? textAt(tree, node) : '';
    if (whole === '' || whole.length > LONGEST || whole.includes('\n')) return;
    const text = whole.replace(/^[^\d:]{1,40}:\s+/, '');
    for (const signature of signaturesOf(text))
      cached(index, signature, () => []).push({ node, text });
  });
  return index;
});

function textsLike(tree: Tree, value: string): { node: number; text: string }[] {
  const all = signaturesOf(value).flatMap((each) => textsBySignature(tree).get(each) ?? []);
  if (/[\p{L}\p{Sc}]/u.test(value)) return all;
  // If a value had no word or currency, a word before its own element is a label.
  return all.filter(
    ({ node, text }) =>
      !/^\p{L}/u.test(text) ||
      !all.some((inner) => holds(tree, node, inner.node) && !/^\p{L}/u.test(inner.text)),
  );
}

/** The places that have a number, with other separators or zeros. Spreadsheets rewrite numbers so. */
function locateNumber(scope: Scope, value: string): Spot[] {
  if (!BARE_NUMBER.test(value)) return [];
  const written = scope.tree.nodes.flatMap((_, id) => proseAt(scope.tree, id).match(NUMBER) ?? []);
  return unique(written).flatMap((text) =>
    plainNumber(text) === plainNumber(value) ? locate(scope, text) : [],
  );
}

/** The places that have a value, in its own form or another. */
export function locateLoosely(scope: Scope, value: string): Spot[] {
  const { tree } = scope;
  const spots = [...locate(scope, value), ...locateNumber(scope, value)];
  if (spots.length > 0 && BARE_NUMBER.test(value)) return spots;
  const taken = new Set(spots.filter(({ attribute }) => !attribute).map(({ node }) => node));
  for (const { node, text } of textsLike(tree, value)) {
    const spot =
      taken.has(node) || (keyOf(text).includes(keyOf(value)) && taken.size > 0)
        ? undefined
        : spotIn(textAt(tree, node), keyOf(text), node);
    taken.add(node);
    if (spot) spots.push(spot);
  }
  // An amount may now be part of a longer text.
  const [, amount] = /^\P{L}??(\d[\d.,]*\d|\d)\s?\D{0,4}$/u.exec(value) ?? [];
  return spots.length === 0 && amount ? locateNumber(scope, amount) : spots;
}

/** The places that have a value as a person gave it. */
export function locateTyped(scope: Scope, value: string): Spot[] {
  const spots = locate(scope, value);
  return spots.length > 0 ? spots : locateNumber(scope, value.trim());
}
