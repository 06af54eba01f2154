import { NONE, type Partition } from './partition.js';
import { Profiles } from './profiles.js';
import { type Sparse, transpose } from './sparse.js';
import { type Text, Vectorizer } from './vectors.js';

export interface Placement {
  /** An index into the topics. */
  readonly topic: number;
  /** How well the text fits its topic, less how well it fits the next best: from -1 to 1. */
  readonly typicality: number;
}

/** Finds the topic of a further text, or null if it has none of their words. */
export type Place = (text: Text) => Placement | null;

/** Learns to place texts in topics that were found earlier, from some texts of each. */
export async function learnPlacing(
  members: Iterable<Member> | AsyncIterable<Member>,
): Promise<Place> {
  const vectorizer = new Vectorizer();
  const topics: number[] = [];
  for await (const member of members) {
    vectorizer.add(member);
    topics.push(member.topic);
  }
  const count = topics.reduce((most, topic) => Math.max(most, topic + 1), 0);
  const postings = transpose(vectorizer.finish());
  return new Placer(vectorizer, postings, { groupOf: Int32Array.from(topics), count }).place;
}

export type Member = Exclude<Text, string> & { readonly topic: number };

export class Placer {
  readonly #vectorizer: Vectorizer;
  readonly #profiles: Profiles;
  readonly #cosines: Float32Array;

  constructor(vectorizer: Vectorizer, postings: Sparse, partition: Partition) {
    this.#vectorizer = vectorizer;
    this.#profiles = new Profiles(postings, partition);
    this.#cosines = new Float32Array(partition.count);
  }

  readonly place: Place = (text) => this.placeRow(this.#vectorizer.vectorOf(text), 0, NONE);

  /** A text that has its `own` topic stays in it. */
  placeRow(vectors: Sparse, row: number, own: number): Placement | null {
    const cosines = this.#cosines;
    this.#profiles.compare(vectors, row, own, cosines);
    const highest = Math.max(0, ...cosines);
    if (own === NONE && highest === 0) return null;
    const topic = own === NONE ? cosines.indexOf(highest) : own;
    const fit = cosines[topic];
    cosines[topic] = 0;
    return { topic, typicality: fit - Math.max(...cosines) };
  }
}
