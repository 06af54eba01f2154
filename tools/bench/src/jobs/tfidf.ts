import { assertSameWork, ratio, type Score } from '../compare.js';
import { roundsOnTexts } from '../texts.js';

/**
 * Both sides go from each text to its weighted vector, splitting words included. `seconds` is the
 * CPU time of the fastest pass. There are at least three, for at least a second, so that warming up is
 * not timed.
 */
interface Result {
  characters: number;
  terms: number;
  sumOfWeights: number;
  seconds: number;
}

export async function run(): Promise<Score[]> {
  return [await runOn('posts'), await runOn('sentences')];
}

async function runOn(input: 'posts' | 'sentences'): Promise<Score> {
  const rounds = await roundsOnTexts<Result>('tfidf', input);
  for (const { ours, peer } of rounds) {
    // The two disagree on whether a few accents and symbols are part of a word.
    assertSameWork('Terms', ours.terms, peer.terms, 0.001);
    assertSameWork('Sum of weights', ours.sumOfWeights, peer.sumOfWeights, 0.001);
  }
  const rate = ({ characters, seconds }: Result): number => characters / 1e6 / seconds;
  return ratio(`TF-IDF fitting of ${input}, MB a second / scikit-learn`, rounds, rate, {
    atLeast: 4,
  });
}
