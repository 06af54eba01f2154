import { isPlainlyEnglish } from './english.js';
import { loadModel } from './model.js';
import { proseWords, sampleOf } from './sample.js';
import { count, LATIN, mainScriptOf } from './scripts.js';

/** Gives the ISO 639-1 code of a text's language, or `null` if it cannot tell. */
export type LanguageDetector = (text: string) => string | null;

/** With less than this, the model is often sure and wrong. */
const FEWEST_DIFFERENT_WORDS = 3;
const FEWEST_LETTERS = 10;
/** A lone α or 円 is a symbol. */
const FEWEST_CHARACTERS_OF_SCRIPT = 3;

/**
 * The ISO 639-1 code of a text's main language, or `null` if it cannot tell. It reads about 1,200
 * characters from across the text, and loads the model only when a text needs it.
 */
export async function detectLanguage(text: string): Promise<string | null> {
  const reading = read(text);
  return Array.isArray(reading) ? (await loadModel())(reading) : reading;
}

/** Loads the model now, and gives a synchronous function that answers as `detectLanguage` does. */
export async function loadLanguageDetector(): Promise<LanguageDetector> {
  const model = await loadModel();
  return (text: string): string | null => {
    const reading = read(text);
    return Array.isArray(reading) ? model(reading) : reading;
  };
}

/** The answer if the script or the function words give it, else the words to ask the model about. */
function read(text: string): string | null | string[] {
  const sample = sampleOf(text);
  const script = mainScriptOf(sample);
  if (script.language !== null) {
    return count(sample, script.runs) >= FEWEST_CHARACTERS_OF_SCRIPT ? script.language : null;
  }
  const words = proseWords(sample).filter(
    (word: string): boolean => word.search(script.runs) === 0,
  );
  if (script === LATIN && isPlainlyEnglish(words)) return 'en';
  const isEnough =
    new Set(words).size >= FEWEST_DIFFERENT_WORDS && words.join('').length >= FEWEST_LETTERS;
  return isEnough ? words : null;
}
