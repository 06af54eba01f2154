// Porter's algorithm (1980), with the two endings that he later revised, `bli` and `logi`.
// It is written here because the package that has it leaves "connection" apart from "connect".

type Rule = readonly [ending: string, replacement: string];

const PLURALS = rules('sses:ss ies:i ss:ss s:');
const DOUBLE_SUFFIXES = rules(`ational:ate tional:tion enci:ence anci:ance izer:ize bli:ble alli:al
  entli:ent eli:e ousli:ous ization:ize ation:ate ator:ate alism:al iveness:ive fulness:ful
  ousness:ous aliti:al iviti:ive biliti:ble logi:log`);
const OUTER_SUFFIXES = rules('icate:ic ative: alize:al iciti:ic ical:ic ful: ness:');
const SUFFIXES =
  rules(`al: ance: ence: er: ic: able: ible: ant: ement: ment: ent: ion: ou: ism: ate:
  iti: ous: ive: ize:`);

export function stemEnglish(word: string): string {
  if (word.length < 3) return word;
  let stem = withoutParticiple(replaceEnding(word, PLURALS, 0));
  if (stem.endsWith('y') && hasVowel(stem.slice(0, -1))) stem = `${stem.slice(0, -1)}i`;
  stem = replaceEnding(replaceEnding(stem, DOUBLE_SUFFIXES, 1), OUTER_SUFFIXES, 1);
  if (!stem.endsWith('ion') || /[st]ion$/.test(stem)) stem = replaceEnding(stem, SUFFIXES, 2);
  if (stem.endsWith('e')) {
    const bare = stem.slice(0, -1);
    if (measure(bare) > (endsShort(bare) ? 1 : 0)) stem = bare;
  }
  return stem.endsWith('ll') && measure(stem) > 1 ? stem.slice(0, -1) : stem;
}

/** By their last letter. Where one ending ends another, the longer is listed first. */
function rules(list: string): Map<string | undefined, Rule[]> {
  const byLetter = new Map<string | undefined, Rule[]>();
  for (const [ending, replacement] of list.split(/\s+/).map((rule) => rule.split(':'))) {
    byLetter.set(ending.at(-1), [...(byLetter.get(ending.at(-1)) ?? []), [ending, replacement]]);
  }
  return byLetter;
}

/** Only the longest ending that fits is tried. */
function replaceEnding(word: string, all: ReturnType<typeof rules>, leastMeasure: number): string {
  const rule = all.get(word.at(-1))?.find(([ending]) => word.endsWith(ending));
  if (!rule) return word;
  const stem = word.slice(0, -rule[0].length);
  return measure(stem) >= leastMeasure ? stem + rule[1] : word;
}

function withoutParticiple(word: string): string {
  if (word.endsWith('eed')) return measure(word.slice(0, -3)) > 0 ? word.slice(0, -1) : word;
  const stem = word.endsWith('ed') ? word.slice(0, -2) : word.endsWith('ing') && word.slice(0, -3);
  if (!stem || !hasVowel(stem)) return word;
  if (/(?:at|bl|iz)$/.test(stem)) return `${stem}e`;
  if (stem.at(-1) === stem.at(-2) && !isVowel(stem, stem.length - 1)) {
    return /[lsz]$/.test(stem) ? stem : stem.slice(0, -1);
  }
  return measure(stem) === 1 && endsShort(stem) ? `${stem}e` : stem;
}

/** A `y` is one after a consonant, so a run of them alternates. */
function isVowel(word: string, at: number): boolean {
  let before = at;
  while (before > 0 && word[before] === 'y') before--;
  const letter = word[before];
  const isPlain =
    letter === 'a' || letter === 'e' || letter === 'i' || letter === 'o' || letter === 'u';
  return isPlain === ((at - before) % 2 === 0);
}

function hasVowel(word: string): boolean {
  for (let at = 0; at < word.length; at++) if (isVowel(word, at)) return true;
  return false;
}

/** How often a consonant follows a vowel. */
function measure(word: string): number {
  let count = 0;
  for (let at = 0, wasVowel = false; at < word.length; at++) {
    const vowel: boolean = word[at] === 'y' ? at > 0 && !wasVowel : isVowel(word, at);
    if (wasVowel && !vowel) count++;
    wasVowel = vowel;
  }
  return count;
}

/** As "hop" does: a consonant, a vowel, and a consonant other than w, x or y. */
function endsShort(word: string): boolean {
  const last = word.length - 1;
  if (last < 2 || 'wxy'.includes(word[last])) return false;
  return !isVowel(word, last) && isVowel(word, last - 1) && !isVowel(word, last - 2);
}
