// What a date format's locale asks for and numfmt lacks: eras, other years, and months in a phrase.

const LOCALE = /\[\$-([^\]]+)\]/;
/** Literals and brackets, which stay, or the name of a month, a year or an era. */
const TOKENS = /"[^"]*"|\\.|\[[^\]]*\]|AM\/PM|m{4,}|g+|e+|y+/gi;
/** By the primary language in a locale id: those whose months change their ending after a day. */
const DECLINING: Readonly<Record<number, string>> = {
  5: 'cs',
  11: 'fi',
  21: 'pl',
  25: 'ru',
  26: 'hr',
  27: 'sk',
  34: 'uk',
  35: 'be',
  39: 'lt',
};
const CALENDARS: Readonly<Record<number, string>> = {
  3: 'ja-u-ca-japanese',
  4: 'zh-TW-u-ca-roc',
  7: 'th-u-ca-buddhist',
};
const [JAPAN, TAIWAN, SPAIN] = [0x411, 0x404, 0x40a];
const DAYS_TO_1970 = 25_569;
const LAST_DAY = 2_958_465;

/** Makes a function that gives the format for one date, with those parts already spelt out. */
export function localizeDates(original: string): (serial: number) => string {
  const tag = LOCALE.exec(original)?.[1] ?? '';
  const number = /^[\da-f]+$/i.test(tag) ? Number.parseInt(tag, 16) : 0;
  const [id, language] = [number & 0xffff, number & 0x3ff];
  // numfmt knows Spanish by its older id alone.
  const code = id === (0x800 | SPAIN) ? original.replace(LOCALE, '[$-es]') : original;
  const ofYears = CALENDARS[(number >> 16) & 0x1f];
  const ofEras =
    ofYears ??
    (id === JAPAN || tag.startsWith('ja')
      ? CALENDARS[3]
      : id === TAIWAN || tag === 'zh-TW'
        ? CALENDARS[4]
        : undefined);
  const ofMonths = /d/i.test(code.replace(LOCALE, ''))
    ? (DECLINING[language] ?? Object.values(DECLINING).find((name) => tag.startsWith(`${name}-`)))
    : undefined;
  if (!ofEras && !ofMonths) return () => code;

  const formats = new Map<string, Intl.DateTimeFormat>();
  return (serial) => {
    if (!(serial >= 1 && serial <= LAST_DAY)) return code;
    return code.replace(TOKENS, (token) => {
      const kind = token[0].toLowerCase();
      const locale = { m: ofMonths, y: ofYears, e: ofEras, g: ofEras }[kind];
      if (!locale) return token;
      const era = token.length === 1 ? 'narrow' : 'long';
      const format =
        formats.get(token) ??
        new Intl.DateTimeFormat(locale, {
          era,
          year: 'numeric',
          month: kind === 'm' ? 'long' : undefined,
          day: kind === 'm' ? 'numeric' : undefined,
          timeZone: 'UTC',
        });
      formats.set(token, format);
      const type = kind === 'm' ? 'month' : kind === 'g' ? 'era' : 'year';
      const parts = format.formatToParts((Math.floor(serial) - DAYS_TO_1970) * 86_400_000);
      const value = parts.find((part) => part.type === type)?.value ?? '';
      return `"${fitTo(token.toLowerCase(), value, tag)}"`;
    });
  };
}

function fitTo(token: string, value: string, tag: string): string {
  if (token === 'gg') return value.slice(0, 1);
  if (!/^[ey]/.test(token)) return value;
  // Japanese has a word for an era's first year, which Excel uses only when asked.
  const year = value === '元' && !tag.includes('gannen') ? '1' : value;
  return token === 'ee' || token === 'yy'
    ? year.padStart(2, '0').slice(token === 'yy' ? -2 : 0)
    : year;
}
