// Regular expressions that cut a value out of a longer text, or that pick it by its form.
import type { Spot } from '../locating/locate.js';
import type { Costed } from '../page/selectors.js';

const NUMBER = '\\d+(?:[.,]\\d+)*';

function literal(text: string): string {
  return text
    .trim()
    .replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')
    .replace(/\s+/g, '\\s+')
    .replace(/\d+(?:(?:\\\.|,)\d+)*/g, NUMBER);
}

/** So that "on" is not found in "Simon". */
function bounded(words: string): string {
  return `${/^[a-z]/i.test(words) ? '\\b' : ''}${literal(words)}${/[a-z]$/i.test(words) ? '\\b' : ''}`;
}

export function patternsFor({ text, before, after }: Spot, many: boolean): Costed<string>[] {
  const patterns: Costed<string>[] = [];
  const form = /\d/.test(text) && text.length <= 40 ? literal(text) : undefined;
  if (before === '' && after === '')
    return form ? [[`^${form}$`, /\d\s?\p{Ll}{2}/u.test(text) ? 2 : 4]] : [];
  // A unit is the same on every page, but a word with a capital may be a month or a name.
  const forms = form
    ? [
        form.replace(/(?<![\\\p{L}])\p{Lu}\p{Ll}+/gu, '\\p{L}+'),
        form.replace(/(?<!\\)\p{L}{2,}/gu, '\\p{L}+'),
      ]
    : [];
  for (const [left, leftCost] of starts(before)) {
    for (const [right, rightCost] of ends(after))
      patterns.push([`${left}(.+?)${right}`, leftCost + rightCost]);
    for (const each of forms) patterns.push([`${left}(${each})`, leftCost + 0.4]);
    if (after.startsWith(' '))
      patterns.push([
        `${left}(\\S+${'\\s+\\S+'.repeat(text.split(/\s+/).length - 1)})`,
        leftCost + 4,
      ]);
  }
  for (const each of forms) {
    patterns.push([`(${each})`, 2.5]);
    for (const [right, cost] of ends(after)) patterns.push([`(${each})${right}`, cost + 1]);
  }
  for (const [right, cost] of ends(after)) {
    if (before.endsWith(' ') && !text.includes(' '))
      patterns.push([`(?<!\\S)(\\S+)${right}`, cost + 4]);
  }
  const separator = /[,;|/·•\n]/.exec(after.slice(0, 2) + before.slice(-2))?.[0];
  if (many && separator) {
    const item = `([^${separator === '\n' ? '\\n' : separator}]+)`;
    patterns.push([item, 0], [`(?:^[^:]*:)?${item}`, 0.5]);
  }
  return patterns;
}

function starts(before: string): Costed<string>[] {
  if (before.trim() === '') return [['^', 0]];
  const options: Costed<string>[] = [];
  const mark = markAt(/\s?[^\p{L}\p{M}\p{N}\s]+\s*$|\n$/u.exec(before)?.[0]);
  const words = before.trim().split(/\s+/);
  // "Price:" says what follows it, while a word before a dash is likely another value.
  const cost = /[:：]\s*$/.test(before) ? 0 : 1.5;
  for (const count of [1, 2, 3].slice(0, words.length)) {
    const label = words.slice(-count).join(' ');
    if (/\p{L}/u.test(label))
      options.push([`${bounded(label)}\\s*`, cost + (count === words.length ? 0 : 0.2)]);
  }
  if (mark) {
    options.push([`${mark}\\s*`, 0.8], [`^.*${mark}\\s*`, 1.2]);
    const sign = before.trimEnd().at(-1) as string;
    const count = before.split(sign).length - 1;
    if (count > 1 && /[,;|/:·•]/.test(sign))
      options.push([`^(?:[^${sign}]*${sign}){${count}}\\s*`, 2]);
  }
  if (words.length <= 3) options.push([`^(?:\\S+\\s+){${words.length}}`, 4]);
  return options;
}

function ends(after: string): Costed<string>[] {
  if (after.trim() === '') return [['$', 0]];
  const options: Costed<string>[] = [];
  if (after.length <= 40) options.push([`\\s*${literal(after)}$`, after.length > 4 ? 1 : 0.3]);
  const mark = markAt(/^\n|^\s*[^\p{L}\p{M}\p{N}\s]\s?/u.exec(after)?.[0]);
  if (mark) options.push([`\\s*(?:${mark}|$)`, 0.6], [`\\s*${mark}(?!.*${mark})`, 1.2]);
  const [word] = after.trim().split(/\s+/);
  if (/[\p{L}\p{N}]/u.test(word))
    options.push([`${/^\s/.test(after) ? '\\s+' : '\\s*'}${bounded(word)}`, 1.5]);
  return options;
}

/** Punctuation as a pattern. The spaces around a hyphen or a stop tell it from one inside a value. */
function markAt(text: string | undefined): string | undefined {
  if (text === undefined) return undefined;
  if (text === '\n') return '\\n';
  const space = (has: boolean): string => (has && /[-–.,/]/.test(text) ? '\\s' : '');
  return space(/^\s/.test(text)) + literal(text) + space(/\s$/.test(text));
}
