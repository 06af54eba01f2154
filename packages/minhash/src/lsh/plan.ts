import { refuseOption } from '../errors.js';
import { MAX_HASHES } from '../settings.js';

const DEFAULT_RECALL = 0.99;
/** Of the misses allowed, the share left to the test on the whole sketch; bands get the rest. */
const FILTER_SHARE = 0.1;

export interface LshOptions {
  /** The lowest Jaccard similarity of interest: above 0, and at most 1. */
  readonly threshold: number;
  /** The least chance that a pair right at the threshold is a candidate. Default 0.99. */
  readonly recall?: number;
}

/** A candidate equals the query on all `rows` of some band, and at `leastAgreements` positions. */
export interface Plan {
  readonly hashes: number;
  readonly bands: number;
  readonly rows: number;
  readonly leastAgreements: number;
}

export function resolveLshOptions(options: LshOptions): Required<LshOptions> {
  const { threshold, recall = DEFAULT_RECALL } = options;
  if (!(typeof threshold === 'number' && threshold > 0 && threshold <= 1)) {
    refuseOption(`threshold must be above 0 and at most 1, not ${threshold}.`);
  }
  if (!(recall > 0 && recall < 1)) {
    refuseOption(`recall must be between 0 and 1, not ${recall}.`);
  }
  return { threshold, recall };
}

/** The shortest sketch with which an index can keep its recall: 7 at 0.5, 45 at 0.1, 469 at 0.01. */
export function leastHashesFor(options: LshOptions): number {
  const { threshold, recall } = resolveLshOptions(options);
  return bandsNeeded(threshold, 1, recall);
}

/** Takes the longest bands that keep the recall, and no more of them than it needs. */
export function planBands({ threshold, recall }: Required<LshOptions>, hashes: number): Plan {
  for (let rows = hashes; rows >= 1; rows--) {
    const bands = bandsNeeded(threshold, rows, recall);
    if (bands * rows > hashes) continue;
    const leastAgreements = binomialQuantile(hashes, threshold, (1 - recall) * FILTER_SHARE);
    return { hashes, bands, rows, leastAgreements };
  }
  const needed = bandsNeeded(threshold, 1, recall);
  const advice = needed > MAX_HASHES ? 'Raise the threshold' : 'Make longer sketches';
  refuseOption(
    `A threshold of ${threshold} needs ${needed} hashes, not ${hashes}. ${advice}, or lower recall.`,
  );
}

/** A pair of similarity s is missed by every band with probability (1 - s^rows)^bands. */
function bandsNeeded(threshold: number, rows: number, recall: number): number {
  const logMiss = Math.log((1 - recall) * (1 - FILTER_SHARE));
  return Math.max(1, Math.ceil(logMiss / Math.log1p(-(threshold ** rows))));
}

/** The greatest count that a binomial variable falls short of with at most the given probability. */
function binomialQuantile(trials: number, chance: number, probability: number): number {
  if (chance === 1) return trials;
  let logMass = trials * Math.log1p(-chance);
  let below = 0;
  for (let count = 0; count < trials; count++) {
    below += Math.exp(logMass);
    if (below > probability) return count;
    logMass += Math.log(((trials - count) * chance) / ((count + 1) * (1 - chance)));
  }
  return trials;
}
