import type { Score } from '../../conformance/src/score.js';

export type { Score };

export const QUICK = process.argv.includes('--quick');
const ROUNDS = QUICK ? 1 : 3;

export interface Round<Result> {
  ours: Result;
  peer: Result;
}

/** Runs the two sides in turn, so that a slow spell of the machine falls on both. */
export async function alternate<Result>(
  ours: () => Promise<Result>,
  peer: () => Promise<Result>,
  rounds = ROUNDS,
): Promise<Round<Result>[]> {
  const results: Round<Result>[] = [];
  while (results.length < rounds) results.push({ ours: await ours(), peer: await peer() });
  return results;
}

/** The median over the rounds of our figure divided by the peer's, with its range. */
export function ratio<Result>(
  name: string,
  rounds: readonly Round<Result>[],
  figure: (result: Result) => number,
  target: Pick<Score, 'atLeast' | 'atMost'> = {},
): Score {
  const ratios = rounds.map(({ ours, peer }) => figure(ours) / figure(peer));
  const ours = median(rounds.map((round) => figure(round.ours)));
  const peer = median(rounds.map((round) => figure(round.peer)));
  const range = `${short(Math.min(...ratios))} to ${short(Math.max(...ratios))}`;
  const details = [`range ${range}; ours ${short(ours)}, peer ${short(peer)}`];
  return { name, value: median(ratios), ...target, details };
}

/** A ratio means nothing unless both sides did the same work. `tolerance` is a share of the peer's. */
export function assertSameWork(what: string, ours: number, peer: number, tolerance = 0): void {
  if (Math.abs(ours - peer) <= tolerance * peer) return;
  throw new Error(`The two sides did different work. ${what}: ours ${ours}, peer ${peer}.`);
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

function short(value: number): number {
  return Number(value.toPrecision(3));
}
