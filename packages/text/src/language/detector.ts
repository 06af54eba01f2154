export type LanguageDetector = (text: string) => string | null;

export async function loadLanguageDetector(): Promise<LanguageDetector> {
  const { loadModule } = await import('cld3-asm');
  const identifier = (await loadModule()).create(0, 1000);
  return (text: string): string | null => {
    const guess = identifier.findLanguage(text.slice(0, 1000));
    return guess.is_reliable && /\p{L}/u.test(text) ? guess.language : null;
  };
}
