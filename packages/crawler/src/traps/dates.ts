const LOCALES = 'en de fr es it pt nl sv pl cs ru tr id'.split(' ');
const DAY = 24 * 60 * 60 * 1000;
const TIME_OR_DOTTED_DATE = /\b(?:\d\d?:\d\d(?::\d\d)?|\d\d?\.\d\d?\.\d{2,4})/g;
const WORD = /\p{L}+|\d+(?:[.,]\d+|st|nd|rd|th)?/gu;
const YEAR = /^[12]\d{3}$/;
const DAY_NUMBER = /^(?:[0-2]?\d|3[01])(?:st|nd|rd|th)?$/;

let names: { months: Set<string>; weekdays: Set<string> } | undefined;

/** Such as "May 2031" or "Month 17". A name alone is not enough: "may" and "out" are also words. */
export function namesMonth(text: string): boolean {
  const lower = text.toLowerCase();
  if (/\b(?:month|week) -?\d|\d月/.test(lower)) return true;
  const beforeYears = lower.matchAll(/(\p{L}+)[.,]? (?:de )?[12]\d{3}\b/gu);
  return [...beforeYears].some(([, word]) => dateNames().months.has(word));
}

/** A text without its days, months, years and times: what is left of a calendar's empty page. */
export function withoutDates(text: string): string {
  const { months, weekdays } = dateNames();
  const words = text.toLowerCase().replace(TIME_OR_DOTTED_DATE, '').match(WORD) ?? [];
  const isName = (word: string): boolean =>
    months.has(word) || weekdays.has(word) || YEAR.test(word);
  const isDatePart = (word = ''): boolean => isName(word) || DAY_NUMBER.test(word);
  // A small number on its own is news, such as a reading or a count.
  const isDate = (word: string, i: number): boolean =>
    isName(word) ||
    (DAY_NUMBER.test(word) && (isDatePart(words[i - 1]) || isDatePart(words[i + 1])));
  return words.filter((word, i) => !isDate(word, i)).join(' ');
}

function dateNames(): NonNullable<typeof names> {
  names ??= { months: namesOf('month', 12, 31), weekdays: namesOf('weekday', 7, 1) };
  return names;
}

function namesOf(unit: 'month' | 'weekday', count: number, daysApart: number): Set<string> {
  const found = new Set<string>();
  for (const locale of LOCALES) {
    for (const length of ['long', 'short']) {
      const { format } = new Intl.DateTimeFormat(locale, { [unit]: length, timeZone: 'UTC' });
      const names = Array.from({ length: count }, (_, i) => format(i * daysApart * DAY));
      for (const name of names) found.add(name.toLowerCase().replace('.', ''));
    }
  }
  return found;
}
