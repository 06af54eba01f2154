import { inRoman } from '@weblode/extract-core';

const LATIN = 'abcdefghijklmnopqrstuvwxyz';
const RUSSIAN = 'абвгдежзиклмнопрстуфхцчшщыэюя';
const HAN_DIGITS = '〇一二三四五六七八九';
const SMALL_WORDS =
  ' one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const TENS = '  twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const ORDINAL_ENDINGS = Object.entries({
  one: 'first',
  two: 'second',
  three: 'third',
  five: 'fifth',
  eight: 'eighth',
  nine: 'ninth',
  twelve: 'twelfth',
  y: 'ieth',
});
/** Past this, letters and Roman numerals would only grow longer. */
const LARGEST_SPELLED = 3999;

type Numeral = (n: number) => string;

const NUMERALS = new Map<string, Numeral>(
  Object.entries({
    lowerRoman: inRoman,
    upperRoman: (n: number): string => inRoman(n).toUpperCase(),
    lowerLetter: letters(LATIN),
    upperLetter: letters(LATIN.toUpperCase()),
    russianLower: letters(RUSSIAN),
    russianUpper: letters(RUSSIAN.toUpperCase()),
    lowerGreek: letters('αβγδεζηθικλμνξοπρστυφχψω'),
    chicago: letters('*†‡§'),
    ganada: letters('가나다라마바사아자차카타파하'),
    ideographTraditional: letters('甲乙丙丁戊己庚辛壬癸'),
    aiueoFullWidth: letters(
      'アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワヲン',
    ),
    decimalFullWidth: digits('０１２３４５６７８９'),
    ideographDigital: digits(HAN_DIGITS),
    thaiNumbers: digits('๐๑๒๓๔๕๖๗๘๙'),
    hindiNumbers: digits('०१२३४५६७८९'),
    japaneseCounting: hanCounting,
    chineseCounting: hanCounting,
    chineseCountingThousand: hanCounting,
    taiwaneseCountingThousand: hanCounting,
    decimalZero: (n: number): string => String(n).padStart(2, '0'),
    decimalEnclosedCircle: (n: number): string =>
      n > 20 ? String(n) : String.fromCharCode(0x245f + n),
    ordinal: (n: number): string =>
      n + ((Math.floor(n / 10) % 10 !== 1 && ['st', 'nd', 'rd'][(n % 10) - 1]) || 'th'),
    cardinalText: (n: number): string => capitalize(inWords(n)),
    ordinalText: (n: number): string => capitalize(ordinalWords(inWords(n))),
  }),
);

const STYLE_CODES: Readonly<Record<number, string>> = {
  1: 'upperRoman',
  2: 'lowerRoman',
  3: 'upperLetter',
  4: 'lowerLetter',
  5: 'ordinal',
  6: 'cardinalText',
  7: 'ordinalText',
  9: 'chicago',
  10: 'ideographDigital',
  11: 'japaneseCounting',
  14: 'decimalFullWidth',
  18: 'decimalEnclosedCircle',
  20: 'aiueoFullWidth',
  22: 'decimalZero',
  23: 'bullet',
  24: 'ganada',
  30: 'ideographTraditional',
  37: 'chineseCounting',
  39: 'chineseCountingThousand',
  58: 'russianLower',
  59: 'russianUpper',
  255: 'none',
};

/** Writes a list number in a style of ECMA-376's ST_NumberFormat. Other styles get digits. */
export function formatNumeral(n: number, style: string): string {
  if (style === 'none' || style === 'bullet') return '';
  const isSpellable = Number.isInteger(n) && n >= 1 && n <= LARGEST_SPELLED;
  return (isSpellable && NUMERALS.get(style)?.(n)) || String(n);
}

/** Names the numbering code of binary Word files and RTF ([MS-OSHARED] MSONFC). */
export function numeralStyleOf(code: number): string {
  return STYLE_CODES[code] ?? 'decimal';
}

/** After z come aa, bb, cc. */
function letters(alphabet: string): Numeral {
  return (n: number): string =>
    alphabet[(n - 1) % alphabet.length].repeat(Math.ceil(n / alphabet.length));
}

function digits(alphabet: string): Numeral {
  return (n: number): string => String(n).replace(/\d/g, (digit) => alphabet[Number(digit)]);
}

function hanCounting(n: number): string {
  if (n >= 100) return digits(HAN_DIGITS)(n);
  const tens = n < 10 ? '' : `${n < 20 ? '' : HAN_DIGITS[Math.floor(n / 10)]}十`;
  return tens + (n % 10 ? HAN_DIGITS[n % 10] : '');
}

function inWords(n: number): string {
  if (n < 20) return SMALL_WORDS[n];
  if (n < 100) return TENS[Math.floor(n / 10)] + (n % 10 ? `-${SMALL_WORDS[n % 10]}` : '');
  const [unit, name] = n < 1000 ? [100, 'hundred'] : [1000, 'thousand'];
  return `${SMALL_WORDS[Math.floor(n / unit)]} ${name} ${inWords(n % unit)}`.trimEnd();
}

function ordinalWords(words: string): string {
  const [ending, ordinal] = ORDINAL_ENDINGS.find(([end]) => words.endsWith(end)) ?? ['', 'th'];
  return words.slice(0, words.length - ending.length) + ordinal;
}

function capitalize(words: string): string {
  return words[0].toUpperCase() + words.slice(1);
}
