import { charsetGuesser } from '@weblode/text/internal/charset';
import { wordSet } from '../word-set.js';
import { charsetOfLabel } from './labels.js';
import { asLatin1 } from './latin-1.js';
import { countDifferentHighBytes, hasLatin9Euro, readsAsWestern } from './western.js';

const WESTERN = 'windows-1252';

// The candidates, by the names of jschardet's models: those that the Encoding Standard decodes.
const LATIN = wordSet('cp1250 cp1252 cp1254 cp1257 iso8859-2');
const OTHER_SCRIPTS = wordSet(`big5hkscs cp866 cp874 cp932 cp949 cp1251 cp1253 cp1255 cp1256
  euc_jis_2004 euc_kr gb18030 iso8859-5 iso8859-7 iso8859-8 koi8-r koi8-u`);
const RARE = wordSet(`cp1258 iso8859-3 iso8859-4 iso8859-6 iso8859-13 iso8859-15 iso8859-16
  mac-cyrillic mac-roman`);

/** Names that are not labels of the standard. */
const LABELS: Readonly<Record<string, string>> = {
  big5hkscs: 'big5',
  euc_jis_2004: 'euc-jp',
  'iso8859-16': 'iso-8859-16',
  'mac-cyrillic': 'x-mac-cyrillic',
  'mac-roman': 'macintosh',
};

/** A rare charset starts this many bytes of evidence behind, which tells only in a short text. */
const RARE_HANDICAP = 3;
/** With no more different accents than this, byte statistics say less than the odds do. */
const FEW_ACCENTS = 3;

/** Guesses among the legacy charsets by the frequencies of byte pairs. */
export function guessLegacyCharset(sample: Uint8Array): string {
  const latin1 = asLatin1(sample);
  if (hasLatin9Euro(latin1)) return 'iso-8859-15';
  if (!readsAsWestern(latin1)) return bestFit(sample, [...LATIN, ...OTHER_SCRIPTS, ...RARE]);
  return countDifferentHighBytes(latin1) <= FEW_ACCENTS ? WESTERN : bestFit(sample, [...LATIN]);
}

function bestFit(sample: Uint8Array, candidates: readonly string[]): string {
  const guesses = charsetGuesser().chardet.detectAll(sample, {
    includeEncodings: candidates,
    ignoreThreshold: true,
    compatNames: false,
  });
  const evidence = sample.filter((byte: number): boolean => byte >= 0x80).length;
  const rareWeight = evidence / (evidence + RARE_HANDICAP);
  let best = WESTERN;
  let bestScore = 0;
  for (const { encoding, confidence } of guesses) {
    if (encoding === null) continue;
    const score = RARE.has(encoding) ? confidence * rareWeight : confidence;
    if (score <= bestScore) continue;
    best = LABELS[encoding] ?? encoding;
    bestScore = score;
  }
  return charsetOfLabel(best) ?? WESTERN;
}
