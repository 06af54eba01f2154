import { charsetGuesser } from '#on-demand/charset';
import { wordSet } from '../word-set.js';
import { charsetOfLabel } from './labels.js';

// The candidates, by the names of jschardet's models: those that the Encoding Standard decodes.
const COMMON =
  wordSet(`utf-8 cp1250 cp1252 cp1254 cp1257 iso8859-2 big5hkscs cp866 cp874 cp932 cp949
  cp1251 cp1253 cp1255 cp1256 euc_jis_2004 euc_kr gb18030 iso2022_jp_2 iso8859-5 iso8859-7 iso8859-8
  koi8-r koi8-u`);
const RARE = wordSet(`cp1258 iso8859-3 iso8859-4 iso8859-6 iso8859-13 iso8859-15 iso8859-16
  mac-cyrillic mac-roman`);

/** Names that are not labels of the standard. */
const LABELS: Readonly<Record<string, string>> = {
  big5hkscs: 'big5',
  euc_jis_2004: 'euc-jp',
  iso2022_jp_2: 'iso-2022-jp',
  'iso8859-16': 'iso-8859-16',
  'mac-cyrillic': 'x-mac-cyrillic',
  'mac-roman': 'macintosh',
};

/** A rare charset starts this many bytes of evidence behind, which tells only in a short text. */
const RARE_HANDICAP = 3;
/** A text with one kind of accent or sign is most likely Western. Each further kind says more. */
const WESTERN_LEAD = 0.15;

/** Asks jschardet, which takes all charsets for equally likely, and weighs in that they are not. */
export function guessCharset(sample: Uint8Array): string {
  const guesses = charsetGuesser().chardet.detectAll(sample, {
    includeEncodings: [...COMMON, ...RARE],
    ignoreThreshold: true,
    compatNames: false,
  });
  const high = sample.filter((byte: number): boolean => byte >= 0x80);
  // ISO-8859-15 has € where windows-1252 has ¤, which nobody writes.
  const western = high.includes(0xa4) ? 'iso8859-15' : 'cp1252';
  const scoreOf = ({ encoding, confidence }: (typeof guesses)[number]): number => {
    if (encoding === western) return confidence + WESTERN_LEAD / new Set(high).size ** 2;
    const isRare = RARE.has(encoding ?? '');
    return isRare ? (confidence * high.length) / (high.length + RARE_HANDICAP) : confidence;
  };
  const scores = guesses.map(scoreOf);
  const best = guesses[scores.indexOf(Math.max(...scores))]?.encoding ?? western;
  return charsetOfLabel(LABELS[best] ?? best) ?? 'windows-1252';
}
