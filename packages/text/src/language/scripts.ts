export interface Script {
  /** Matches each run of the script's characters. */
  readonly runs: RegExp;
  /** The language that the script stands for, or `null` if several share it. */
  readonly language: string | null;
  /** Matches the ISO 15924 codes that it goes by. */
  readonly codes: RegExp;
  /** How many Latin letters one of its characters counts for. */
  readonly weight: number;
}

// Latin names and terms are common in other scripts, and the reverse is rare.
const ALPHABET_WEIGHT = 2;
const CJK_WEIGHT = 4;
/** Japanese prose is about half kana; Chinese has kana only where it quotes. */
const LEAST_KANA_SHARE = 0.1;

/** By ISO 15924 code. */
const LANGUAGES_BY_ALPHABET: Readonly<Record<string, string | null>> = {
  Arab: null,
  Armn: 'hy',
  Beng: 'bn',
  Cyrl: null,
  Deva: null,
  Ethi: 'am',
  Geor: 'ka',
  Grek: 'el',
  Gujr: 'gu',
  Guru: 'pa',
  Hebr: null,
  Khmr: 'km',
  Knda: 'kn',
  Laoo: 'lo',
  Mlym: 'ml',
  Mymr: 'my',
  Orya: 'or',
  Sinh: 'si',
  Taml: 'ta',
  Telu: 'te',
  Thaa: 'dv',
  Thai: 'th',
  Tibt: 'bo',
};
/** Languages with a second script in wide use. */
const OTHER_SCRIPTS: Readonly<Record<string, string>> = { sr: 'Latn', uz: 'Cyrl', ku: 'Arab' };

const KANA = /[\p{sc=Hiragana}\p{sc=Katakana}]+/gu;
const BEYOND_LATIN = /[\u0370-\u1cff\u3040-\ud7ff\ufb00-\uffdc]/;

export const LATIN: Script = { runs: /\p{sc=Latin}+/gu, language: null, codes: /Latn/, weight: 1 };
const CHINESE: Script = {
  runs: /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]+/gu,
  language: 'zh',
  codes: /Han[st]|Jpan/,
  weight: CJK_WEIGHT,
};
const JAPANESE: Script = { ...CHINESE, language: 'ja' };
const KOREAN: Script = {
  runs: /\p{sc=Hangul}+/gu,
  language: 'ko',
  codes: /Kore/,
  weight: CJK_WEIGHT,
};

const scriptsByLanguage = new Map<string, string>();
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

/** Whether a language is written in a script. False for a code that names none. */
export function fitsScript(language: string, { codes }: Script): boolean {
  if (language === '') return false;
  const known =
    scriptsByLanguage.get(language) ??
    `${new Intl.Locale(language).maximize().script} ${OTHER_SCRIPTS[language]}`;
  scriptsByLanguage.set(language, known);
  return codes.test(known);
}

function toScript([code, language]: [string, string | null]): Script {
  const runs = new RegExp(`\\p{sc=${code}}+`, 'gu');
  return { runs, language, codes: new RegExp(code), weight: ALPHABET_WEIGHT };
}
