/** By ISO 639-1 code. Each function loads a stemmer. */
export const STEMMERS: Readonly<Record<string, () => (word: string) => string>>;
