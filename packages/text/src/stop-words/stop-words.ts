import { ENGLISH_STOP_WORDS } from './english.js';

/** The function words of a language, by its ISO 639-1 code. Empty for a language without a list. */
export function stopWords(language: string): ReadonlySet<string> {
  return language === 'en' ? ENGLISH_STOP_WORDS : new Set();
}
