/** Lists by ISO 639-3 code. */
export function stopWordLists(): Readonly<Record<string, readonly string[]>>;
