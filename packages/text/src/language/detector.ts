import { isPlainlyEnglish, isSupported, secondOpinion } from './function-words.js';
import { loadModel, type Model } from './model.js';
import { type Prose, proseOf, sampleOf } from './sample.js';
import { count, fitsScript, LATIN, mainScriptOf, type Script } from './scripts.js';

export interface LanguageHints {
  /** A tag such as `pt-BR` that the document gives. It counts where the text says too little. */
  readonly declared?: string | null;
}

/** Gives the ISO 639-1 code of a text's language, or `null` if it cannot tell. */
export type LanguageDetector = (text: string, hints?: LanguageHints) => string | null;

/** With less than this, the model is often sure and wrong. */
const FEWEST_DIFFERENT_WORDS = 3;
const FEWEST_LETTERS = 10;
/** A lone α or 円 is a symbol. */
const FEWEST_CHARACTERS_OF_SCRIPT = 3;
/** Japanese may have no kana in a name or a heading, but has some in this many characters. */
const LONGEST_WITHOUT_KANA = 40;

/**
 * The ISO 639-1 code of a text's main language, or `null` if it cannot tell. It reads about 1,200
 * characters from across the text, and loads the model only when a text needs it.
 */
export async function detectLanguage(text: string, hints?: LanguageHints): Promise<string | null> {
  const reading = read(text, hints);
  return typeof reading === 'function' ? reading(await loadModel()) : reading;
}

/** Loads the model now, and gives a synchronous function that answers as `detectLanguage` does. */
export async function loadLanguageDetector(): Promise<LanguageDetector> {
  const model = await loadModel();
  return (text: string, hints?: LanguageHints): string | null => {
    const reading = read(text, hints);
    return typeof reading === 'function' ? reading(model) : reading;
  };
}

/** The answer if the script or the function words give it, else a question for the model. */
function read(
  text: string,
  hints?: LanguageHints,
): string | null | ((model: Model) => string | null) {
  const sample = sampleOf(text);
  const script = mainScriptOf(sample);
  const declared = sample.search(script.runs) >= 0 ? declaredIn(script, hints?.declared) : null;
  if (script.language !== null) {
    const letters = count(sample, script.runs);
    if (declared === 'ja' && letters <= LONGEST_WITHOUT_KANA) return declared;
    return letters >= FEWEST_CHARACTERS_OF_SCRIPT ? script.language : declared;
  }
  const prose = proseOf(sample, script);
  const { words } = prose;
  if (script === LATIN && isPlainlyEnglish(words)) return 'en';
  const isEnough =
    new Set(words).size >= FEWEST_DIFFERENT_WORDS && words.join('').length >= FEWEST_LETTERS;
  return isEnough ? (model: Model) => judge(model, prose, script, declared) : declared;
}

function judge(model: Model, prose: Prose, script: Script, declared: string | null): string | null {
  const { language, isSure } = model(prose.words);
  const guess = fitsScript(language, script) ? language : '';
  if (guess && isSure && isSupported(guess, prose, declared)) return guess;
  return secondOpinion(guess, prose.words) ?? declared;
}

function declaredIn(script: Script, tag?: string | null): string | null {
  const code = /^\s*([a-z]{2})(?:[-_][\w-]*)?\s*$/i.exec(tag ?? '')?.[1].toLowerCase();
  const language = code === 'no' ? 'nb' : code;
  return language && fitsScript(language, script) ? language : null;
}
