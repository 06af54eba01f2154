import { cluster } from './cluster.js';
import { TopicsError } from './errors.js';
import { linkNeighbours } from './graph.js';
import { findPhrases, type Opening } from './names.js';
import { NONE } from './partition.js';
import { type Place, type Placement, Placer } from './placer.js';
import { transpose } from './sparse.js';
import { Ties } from './ties.js';
import { type Text, textOf, Vectorizer } from './vectors.js';

export interface TopicOptions {
  /** How many topics to find, from 1 to 200. By default it is chosen. */
  readonly count?: number;
  /** A whole number. The same texts, in the same order, and seed give the same topics. Default 1. */
  readonly seed?: number;
  readonly signal?: AbortSignal;
}

export interface Topic {
  /** Its first few phrases. */
  readonly name: string;
  /** What best tells its texts from the others, best first. */
  readonly phrases: string[];
  /** Its texts, as indexes into those given, the most typical first. */
  readonly texts: number[];
  /** The index of the closest topic among those before it. Null for the first. */
  readonly near: number | null;
}

export interface Topics {
  /** Largest first. */
  readonly topics: Topic[];
  /** For each text given. One that shares no word with any topic has null. */
  readonly placements: (Placement | null)[];
  readonly place: Place;
}

const MOST_TOPICS = 200;
const PHRASES_IN_A_NAME = 3;
const OPENING_CHARACTERS = 4000;
const TURN_MS = 50;

/**
 * Groups texts by subject, and names the groups. Every text is compared with every other, so give
 * it some 10,000 at most, and `place` the rest.
 *
 * @throws {TopicsError} `invalid-option`, or `too-few-texts` if fewer share words than `count`.
 */
export async function findTopics(
  texts: Iterable<Text> | AsyncIterable<Text>,
  { count, seed = 1, signal }: TopicOptions = {},
): Promise<Topics> {
  if (count !== undefined && !(Number.isInteger(count) && count >= 1 && count <= MOST_TOPICS)) {
    const message = `The count of topics is a whole number from 1 to ${MOST_TOPICS}, not ${count}.`;
    throw new TopicsError('invalid-option', message);
  }
  const vectorizer = new Vectorizer();
  const openings: Opening[] = [];
  for await (const given of texts) {
    signal?.throwIfAborted();
    vectorizer.add(given);
    const { text, stops } = textOf(given);
    // A copy, since a slice would keep the whole of a long text alive.
    openings.push({ text: ` ${text.slice(0, OPENING_CHARACTERS)}`.slice(1), stops });
  }

  const vectors = vectorizer.finish();
  const linked = openings.filter((_, i) => vectors.starts[i + 1] > vectors.starts[i]).length;
  if (linked < (count ?? 1)) {
    const wanted = count === undefined ? 'topics' : `${count} topics`;
    const message = `${linked} of ${openings.length} texts share words with another: too few for ${wanted}.`;
    throw new TopicsError('too-few-texts', message);
  }
  const postings = transpose(vectors);
  const graph = await inTurns(linkNeighbours(vectors), signal);
  const partition = await inTurns(cluster({ vectors, postings, graph }, count, seed), signal);

  const placer = new Placer(vectorizer, postings, partition);
  const placements = Array.from(partition.groupOf, (own, i) => placer.placeRow(vectors, i, own));
  const members = Array.from({ length: partition.count }, (): number[] => []);
  for (const [text, placement] of placements.entries()) {
    if (placement) members[placement.topic].push(text);
  }
  const typicality = (text: number): number => placements[text]?.typicality ?? 0;
  for (const group of members) group.sort((a, b) => typicality(b) - typicality(a));

  const naming = findPhrases(members.map((group) => group.map((text) => openings[text])));
  const ties = new Ties(graph, partition);
  const topics = (await inTurns(naming, signal)).map((phrases, topic): Topic => {
    const near = ties.closestTo(topic);
    const name = phrases.slice(0, PHRASES_IN_A_NAME).join(', ') || 'other';
    return { name, phrases, texts: members[topic], near: near === NONE ? null : near };
  });
  return { topics, placements, place: placer.place };
}

/** Runs the steps of long work, letting timers, requests and an abort in between them. */
async function inTurns<Result>(
  steps: Generator<void, Result>,
  signal?: AbortSignal,
): Promise<Result> {
  for (let turnEnds = Date.now() + TURN_MS; ; ) {
    signal?.throwIfAborted();
    const step = steps.next();
    if (step.done) return step.value;
    if (Date.now() < turnEnds) continue;
    await new Promise((resolve) => setTimeout(resolve));
    turnEnds = Date.now() + TURN_MS;
  }
}
