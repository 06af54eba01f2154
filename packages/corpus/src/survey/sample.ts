interface Sized {
  id: string;
  characters: number;
}

const MAX_DOCUMENTS = 10_000;
const MAX_CHARACTERS = 40_000_000;

/** All the ids, or those of every nth document if mining them all would outgrow an overview. */
export function sampleOf(documents: readonly Sized[]): string[] {
  const characters = documents.reduce((sum, document) => sum + document.characters, 0);
  const stride = Math.ceil(Math.max(documents.length / MAX_DOCUMENTS, characters / MAX_CHARACTERS));
  return documents.filter((_, i) => i % stride === 0).map(({ id }) => id);
}
