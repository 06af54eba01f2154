// What a search works on. The arrays are those of `IndexedText` and `Units`, copied in by the caller.

export const SEPARATOR = 0;
export const HIDDEN = 1;
export const STOP = 2;

export let words: usize = 0;
export let wordsLength = 0;
export let segmentStarts: usize = 0;
export let segmentPlaces: usize = 0;
export let segmentCount = 0;
/** By word. */
export let flags: usize = 0;
export let vocabularySize = 0;

export function setText(
  wordsAt: usize,
  length: i32,
  startsAt: usize,
  placesAt: usize,
  segments: i32,
  flagsAt: usize,
  distinctWords: i32,
): void {
  words = wordsAt;
  wordsLength = length;
  segmentStarts = startsAt;
  segmentPlaces = placesAt;
  segmentCount = segments;
  flags = flagsAt;
  vocabularySize = distinctWords;
}

/** By place. */
export let unitOf: usize = 0;
/** By place. */
export let contextOf: usize = 0;
/** By unit: above zero for a positive, below for a negative. */
export let weights: usize = 0;

export function setUnits(unitsAt: usize, contextsAt: usize, weightsAt: usize): void {
  unitOf = unitsAt;
  contextOf = contextsAt;
  weights = weightsAt;
}

/** Every context, as its tags and a separator. */
export let tags: usize = 0;
export let tagsLength = 0;

export function setContexts(tagsAt: usize, length: i32): void {
  tags = tagsAt;
  tagsLength = length;
}
