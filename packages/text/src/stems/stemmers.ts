import { STEMMERS } from '#on-demand/stems';
import { foldAccents } from './fold-accents.js';

/** Takes a word as `words` gives it. A stem need not be a word. */
export type Stemmer = (word: string) => string;

/** Languages that are near enough to share a stemmer. */
const KIN: Readonly<Record<string, string>> = { no: 'nb', nn: 'nb', ms: 'id', hr: 'sr', bs: 'sr' };

const OWN: Readonly<Record<string, Stemmer>> = {
  // Light10 (Larkey, Ballesteros and Connell, 2007).
  ar: affixStripper('وال بال كال فال ولل لل ال و', 'ها ان ات ون ين يه ه ي'),
  fa: affixStripper('', 'هاي ها ترين تر ات ان ي'),
  eo: affixStripper('', 'n j as is os us o a e i u'),
};

const loaded = new Map<string, Stemmer | null>();

/** The stemmer for an ISO 639-1 code or a tag such as `pt-BR`, or null if there is none. */
export function stemmerFor(language: string): Stemmer | null {
  const [tag] = language.toLowerCase().split(/[-_]/);
  const code = KIN[tag] ?? tag;
  if (!loaded.has(code))
    loaded.set(code, code.length === 2 ? (OWN[code] ?? STEMMERS[code]?.() ?? null) : null);
  return loaded.get(code) ?? null;
}

/** Takes off the first prefix that fits, and each suffix in turn, leaving at least two letters. */
function affixStripper(prefixes: string, suffixes: string): Stemmer {
  const [starts, ends] = [prefixes, suffixes].map((list) => list.match(/\S+/g) ?? []);
  return (word) => {
    let stem = foldAccents(word);
    // A single letter is as often part of the root.
    const fits = (start: string): boolean =>
      stem.startsWith(start) && stem.length - start.length >= (start.length === 1 ? 3 : 2);
    stem = stem.slice(starts.find(fits)?.length);
    for (const end of ends) {
      if (stem.endsWith(end) && stem.length - end.length >= 2) stem = stem.slice(0, -end.length);
    }
    return stem;
  };
}
