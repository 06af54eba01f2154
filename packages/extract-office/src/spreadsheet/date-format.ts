import { formatGeneral, isDigit } from './digits.js';
import type { Token } from './format-code.js';

const MONTHS =
  'January February March April May June July August September October November December'.split(
    ' ',
  );
const DAYS = 'Sunday Monday Tuesday Wednesday Thursday Friday Saturday'.split(' ');
const DAY = 86_400_000;
const UNITS: Readonly<Record<string, number>> = { h: 3_600_000, m: 60_000, s: 1000 };
const LAST_SERIAL = 2_958_466;
/** Lotus 1-2-3 took 1900 for a leap year, and Excel still counts its 29 February. */
const FALSE_LEAP_DAY = 60;

type Field = (date: Date, elapsed: number) => string;

/** Compiles a section such as `d-mmm-yy` or `[h]:mm:ss.0`. Names are English. */
export function dateFormat(
  tokens: readonly Token[],
  date1904: boolean,
): (serial: number) => string {
  const fields = tokens.map((_, i) => fieldOf(tokens, i));
  const tick = 1000 / 10 ** Math.min(tokens.filter(isDigit).length, 3);
  return (serial: number): string => {
    if (serial >= LAST_SERIAL) return formatGeneral(serial);
    const elapsed = Math.round((serial * DAY) / tick) * tick;
    const epoch = date1904
      ? Date.UTC(1904, 0, 1)
      : Date.UTC(1899, 11, serial <= FALSE_LEAP_DAY ? 31 : 30);
    const date = new Date(epoch + elapsed);
    let text = '';
    for (const field of fields) text += field(date, elapsed);
    return text;
  };
}

function fieldOf(tokens: readonly Token[], i: number): Field {
  const { kind, text } = tokens[i];
  if (kind === 'elapsed') {
    return (_, elapsed) => pad(Math.floor(elapsed / UNITS[text[0]]), text);
  }
  if (kind === 'digit') {
    const place = tokens.slice(0, i).filter(isDigit).length;
    return (date) => String(date.getUTCMilliseconds()).padStart(3, '0')[place] ?? '0';
  }
  if (kind !== 'date') return () => (kind === 'general' ? '' : text);
  if (isMeridiem(tokens[i])) {
    return (date) => text.toUpperCase().split('/')[date.getUTCHours() < 12 ? 0 : 1];
  }
  if (text[0] === 'h' && tokens.some(isMeridiem)) {
    return (date) => pad(date.getUTCHours() % 12 || 12, text);
  }
  if (text[0] === 'h') return (date) => pad(date.getUTCHours(), text);
  if (text[0] === 's') return (date) => pad(date.getUTCSeconds(), text);
  if (isMinutes(tokens, i)) return (date) => pad(date.getUTCMinutes(), text);
  return (date) => calendarField(date, text);
}

function calendarField(date: Date, code: string): string {
  if (code === 'y' || code === 'yy') return pad(date.getUTCFullYear() % 100, 'yy');
  if (code[0] === 'y' || code[0] === 'e') return String(date.getUTCFullYear());
  const isMonth = code[0] === 'm';
  if (code.length <= 2) return pad(isMonth ? date.getUTCMonth() + 1 : date.getUTCDate(), code);
  const name = isMonth ? MONTHS[date.getUTCMonth()] : DAYS[date.getUTCDay()];
  return code.length === 3 ? name.slice(0, 3) : code === 'mmmmm' ? name[0] : name;
}

/** `m` means minutes after hours or before seconds, and otherwise the month. */
function isMinutes(tokens: readonly Token[], i: number): boolean {
  if (tokens[i].text !== 'm' && tokens[i].text !== 'mm') return false;
  const previous = tokens.slice(0, i).findLast(isDatePart);
  return previous?.text[0] === 'h' || tokens.slice(i + 1).find(isDatePart)?.text[0] === 's';
}

export function isDatePart(token: Token): boolean {
  return token.kind === 'date' || token.kind === 'elapsed';
}

function isMeridiem(token: Token): boolean {
  return token.kind === 'date' && token.text.includes('/');
}

function pad(value: number, code: string): string {
  return value < 10 && code.length > 1 ? `0${value}` : String(value);
}
