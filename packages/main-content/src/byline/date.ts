const ISO =
  /^\s*(\d{4})-?(\d\d)-?(\d\d)(?:[T ](\d\d:\d\d)(:\d\d)?(?:\.\d+)?\s?(Z|[+-]\d\d:?\d\d)?|(?!\d))/;
const YEAR_FIRST = /(?<!\d)(\d{4})\s?[-/.年년]\s?(\d\d?)\s?[-/.月월]\s?(\d\d?)(?!\d)/;
const YEAR_LAST = /(?<![\d.])(\d\d?)([-/.])\s?(\d\d?)\2\s?(\d{4})(?!\.?\d)/;
const DAY_FIRST =
  /(?<![\d:])(?<day>\d\d?)(?:st|nd|rd|th|er|\.|º)?[\s-]+(?:(?:of|de|tháng)\s)?(?<month>[\p{L}\p{M}]+)\.?,?[\s-]+(?:del?\s)?(?<year>\d{4})(?!\d)/gu;
const MONTH_FIRST =
  /(?<!\p{L})(?<month>\p{L}+)\.?\s(?<day>\d\d?)(?:st|nd|rd|th)?,?\s(?<year>\d{4})(?!\d)/gu;
/** Each comes after a quick test, which spares most processes from compiling it. */
const WITH_MONTH_NAMES = [
  [/\s\d\d?\D{1,4}\d{4}/, MONTH_FIRST],
  [/\d\D{5,}\d{4}/, DAY_FIRST],
];
/** Not in the patterns: V8 takes 80 ms to compile them with a counted class of letters. */
const SHORTEST_MONTH = 3;
const FIRST_YEAR = 1000;

/**
 * The first date in a text, in ISO 8601. It has a time only if the text is in that form already.
 * `language` names the months, beside English, and tells whether 03/04 is in March.
 */
export function readDate(text: string, language = 'en'): string | null {
  if (!/\d{4}/.test(text)) return null;
  const iso = ISO.exec(text);
  if (iso) {
    const [, year, month, day, time, seconds = ':00', zone = ''] = iso;
    const date = format(year, month, day);
    return date && time
      ? `${date}T${time}${seconds}${zone.replace(/(\d\d)(\d\d)/, '$1:$2')}`
      : date;
  }
  for (const [hint, pattern] of WITH_MONTH_NAMES) {
    for (const { groups = {} } of hint.test(text) ? text.matchAll(pattern) : []) {
      const date = format(groups.year, monthOf(groups.month, language), groups.day);
      if (date) return date;
    }
  }
  const yearFirst = YEAR_FIRST.exec(text);
  if (yearFirst) return format(yearFirst[1], yearFirst[2], yearFirst[3]);
  const [, first, separator, second, year] = YEAR_LAST.exec(text) ?? [];
  if (!year) return null;
  const readings = [format(year, second, first), format(year, first, second)];
  if (separator !== '.' && /^en(?:-us)?$/i.test(language)) readings.reverse();
  return readings[0] ?? readings[1];
}

function format(...parts: (string | number)[]): string | null {
  const [year, month, day] = parts.map(Number);
  const date = new Date(Date.UTC(year, month - 1, day));
  const isReal = year >= FIRST_YEAR && date.getUTCMonth() === month - 1;
  return isReal ? date.toISOString().slice(0, 10) : null;
}

const ENGLISH =
  'january february march april may june july august september october november december'.split(
    ' ',
  );
const monthNames = new Map<string, string[]>();

/** From 1 to 12, or 0. A name may be cut short. */
function monthOf(word: string, language: string): number {
  if (word.length < SHORTEST_MONTH) return 0;
  const name = word.toLowerCase();
  const placeIn = (names: string[]): number =>
    (names.findIndex((full) => full.startsWith(name)) % 12) + 1;
  const primary = /^[a-z]{2,3}(?![a-z])/.exec(language.toLowerCase())?.[0] ?? 'en';
  return (primary !== 'en' && placeIn(monthsIn(primary))) || placeIn(ENGLISH);
}

/** As they stand in a date, which in many languages is another case, and then as they stand alone. */
function monthsIn(language: string): string[] {
  const names =
    monthNames.get(language) ??
    (['numeric', undefined] as const).flatMap((day) => {
      const style = new Intl.DateTimeFormat(language, { day, month: 'long', calendar: 'gregory' });
      return ENGLISH.map((_, month) => {
        const parts = style.formatToParts(new Date(2000, month, 15));
        return parts.find(({ type }) => type === 'month')?.value.toLowerCase() ?? '';
      });
    });
  monthNames.set(language, names);
  return names;
}
