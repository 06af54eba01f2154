/**
 * What Knopke (2004) found on 1.7 million pages, under the names that a report uses. They are for
 * comparison: other data need not reproduce them.
 */
export const STUDY_2004 = {
  density: { share: 0.0026, linksPerSoundPage: 7.71, mostLinks: 341 },
  formatShares: { MPEG: 0.6633, WAVE: 0.3199, AIFF: 0.0163 },
  commonestToken: 'mp3',
  similarity: {
    anchor: { cosine: 0.28, probability: 0.25, overlap: 0.23 },
    around: { cosine: 0.37, probability: 0.3, overlap: 0.27 },
    both: { cosine: 0.42, probability: 0.36, overlap: 0.32 },
  },
  mpegCosine: { name: 0.66, anchor: 0.43, around: 0.52 },
} as const;
