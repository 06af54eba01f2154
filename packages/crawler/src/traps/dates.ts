const LOCALES = 'en de fr es it pt nl sv pl cs ru tr id'.split(' ');
const DAY = 24 * 60 * 60 * 1000;

let names: { months: Set<string>; weekdays: Set<string> } | undefined;

export function namesMonth(text: string): boolean {
  const { months } = dateNames();
  return (text.toLowerCase().match(/\p{L}{3,}/gu) ?? []).some((word) => months.has(word));
}

/** A text without its days, months, years and times: what is left of a calendar's empty page. */
export function withoutDates(text: string): string {
  const { months, weekdays } = dateNames();
  const words =
    text
      .toLowerCase()
      .replace(/\d+:\d\d(?::\d\d)?/g, '')
      .match(/\p{L}+|\d+/gu) ?? [];
  const isDate = (word: string): boolean =>
    months.has(word) ||
    weekdays.has(word) ||
    /^(?:[0-2]?\d|3[01]|[12]\d{3}|st|nd|rd|th)$/.test(word);
  return words.filter((word) => !isDate(word)).join(' ');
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
      for (let i = 0; i < count; i++) {
        found.add(
          format(i * daysApart * DAY)
            .toLowerCase()
            .replace('.', ''),
        );
      }
    }
  }
  return found;
}
