import { assertSameWork, ratio, type Score } from '../compare.js';
import { roundsOnTexts } from '../texts.js';

/**
 * Both sides sketch the distinct words of each text with 128 hashes, index the sketches for
 * a threshold of 0.8, and query with each. Times are the CPU seconds of the fastest pass, and
 * each step is repeated at least three times and for a second, so that warming up is not timed.
 */
interface Result {
  documents: number;
  tokens: number;
  sketching: number;
  building: number;
  querying: number;
  /** Results whose estimate reaches the threshold, with each text's match to itself. */
  matches: number;
}

export async function run(): Promise<Score[]> {
  return [...(await runOn('posts')), ...(await runOn('citations'))];
}

async function runOn(input: 'posts' | 'citations'): Promise<Score[]> {
  const rounds = await roundsOnTexts<Result>('minhash', input);
  for (const { ours, peer } of rounds) {
    assertSameWork('Tokens', ours.tokens, peer.tokens);
    // The peer's bands miss more of the pairs near the threshold, of which citations have many.
    assertSameWork('Matches', ours.matches, peer.matches, input === 'posts' ? 0.03 : 0.05);
  }
  const rate = (name: string, seconds: (side: Result) => number, atLeast?: number): Score =>
    ratio(
      `${name} a second, ${input} / datasketch`,
      rounds,
      (side) => side.documents / seconds(side),
      {
        atLeast,
      },
    );
  return [
    rate('Sketches', (side) => side.sketching, 60),
    rate('LSH inserts', (side) => side.building, 10),
    rate('LSH queries', (side) => side.querying, 15),
  ];
}
