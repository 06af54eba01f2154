export interface Script {
  /** Matches each run of the script's characters. */
  readonly runs: RegExp;
  /** The language that the script stands for, or `null` if several share it. */
  readonly language: string | null;
  /** How many Latin letters one of its characters counts for. */
  readonly weight: number;
}

// Latin names and terms are common in other scripts, and the reverse is rare.
const ALPHABET_WEIGHT = 2;
const CJK_WEIGHT = 4;
/** Japanese prose is about half kana; Chinese has kana only where it quotes. */
const LEAST_KANA_SHARE = 0.1;

const LANGUAGES_BY_ALPHABET: Readonly<Record<string, string | null>> = {
  Arabic: null,
  Armenian: 'hy',
  Bengali: 'bn',
  Cyrillic: null,
  Devanagari: null,
  Ethiopic: 'am',
  Georgian: 'ka',
  Greek: 'el',
  Gujarati: 'gu',
  Gurmukhi: 'pa',
  Hebrew: null,
  Kannada: 'kn',
  Khmer: 'km',
  Lao: 'lo',
  Malayalam: 'ml',
  Myanmar: 'my',
  Oriya: 'or',
  Sinhala: 'si',
  Tamil: 'ta',
  Telugu: 'te',
  Thaana: 'dv',
  Thai: 'th',
  Tibetan: 'bo',
};

const KANA = /[\p{sc=Hiragana}\p{sc=Katakana}]+/gu;
const BEYOND_LATIN = /[\u0370-\u1cff\u3040-\ud7ff\ufb00-\uffdc]/;

export const LATIN: Script = { runs: /\p{sc=Latin}+/gu, language: null, weight: 1 };
const CHINESE: Script = {
  runs: /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]+/gu,
  language: 'zh',
  weight: CJK_WEIGHT,
};
const JAPANESE: Script = { ...CHINESE, language: 'ja' };
const KOREAN: Script = { runs: /\p{sc=Hangul}+/gu, language: 'ko', weight: CJK_WEIGHT };

let scripts: readonly Script[] | undefined;

/** The script that most of a sample is written in. Latin if it has no letters. */
export function mainScriptOf(sample: string): Script {
  if (!BEYOND_LATIN.test(sample)) return LATIN;
  scripts ??= [LATIN, CHINESE, KOREAN, ...Object.entries(LANGUAGES_BY_ALPHABET).map(toScript)];
  const amounts = scripts.map(({ runs, weight }: Script): number => weight * count(sample, runs));
  const main = scripts[amounts.indexOf(Math.max(...amounts))];
  if (main !== CHINESE) return main;
  return count(sample, KANA) >= LEAST_KANA_SHARE * count(sample, CHINESE.runs) ? JAPANESE : CHINESE;
}

/** How much of a sample the matches of a global pattern cover. */
export function count(sample: string, runs: RegExp): number {
  return sample.length - sample.replace(runs, '').length;
}

function toScript([name, language]: [string, string | null]): Script {
  return { runs: new RegExp(`\\p{sc=${name}}+`, 'gu'), language, weight: ALPHABET_WEIGHT };
}
