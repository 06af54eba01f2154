const LEAST_CHARACTERS = 150;
const PROBES = 20;
const PROBE_LENGTH = 30;
/** A song repeats its chorus fewer times than this. */
const REPEATS = 8;
const MOST_NOVEL_PROBES = 4;
const MOST_STUFFED_WORDS = 20;
const STUFFED_REPEATS = 15;
const WORD = /[\p{L}\p{M}\p{N}]+/gu;

/** Whether a text is one phrase over and over, or a few keywords in any order. */
export function isRepetitive(text: string): boolean {
  if (text.length < LEAST_CHARACTERS) return false;
  const flat = text.replace(/\s{2,}|[\t\n]/g, ' ');
  return repeatsThroughout(flat) || hasFewWords(flat);
}

/** Runs of characters need no words, and so serve for any script. */
function repeatsThroughout(text: string): boolean {
  for (let probe = 0, novel = 0; probe < PROBES; probe++) {
    const start = Math.floor((probe * (text.length - PROBE_LENGTH)) / (PROBES - 1));
    const run = text.slice(start, start + PROBE_LENGTH);
    let found = 0;
    for (let at = text.indexOf(run); at >= 0 && found < REPEATS; at = text.indexOf(run, at + 1)) {
      found++;
    }
    // Rules and columns of figures are no phrase.
    if ((found < REPEATS || !/\p{L}/u.test(run)) && ++novel > MOST_NOVEL_PROBES) return false;
  }
  return true;
}

function hasFewWords(text: string): boolean {
  const distinct = new Set<string>();
  let words = 0;
  WORD.lastIndex = 0;
  for (let match = WORD.exec(text); match; match = WORD.exec(text)) {
    const [word] = match;
    if (distinct.add(word.toLowerCase()).size > MOST_STUFFED_WORDS) return false;
    if (/\p{L}{2}/u.test(word)) words++;
  }
  return words >= STUFFED_REPEATS * Math.max(4, distinct.size);
}
