import { SoundLinksError } from '../errors.js';
import type { Weight } from './regression.js';

const FORMAT = 'weblode-focus';
/** Rises when features change their names or meanings. */
const VERSION = 1;

/** All that a focus has learnt. */
export interface Learning {
  readonly goal: string;
  readonly lessons: number;
  readonly weights: readonly (readonly [string, Weight])[];
  readonly yields: readonly (readonly [string, number])[];
  readonly found: readonly (readonly [string, number])[];
}

export function saveLearning(learning: Learning): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, ...learning });
}

/** @throws {SoundLinksError} `malformed` or `newer-format`; `invalid-option` if made for another goal. */
export function loadLearning(text: string, goal: string): Learning {
  const saved = parse(text);
  if (saved?.format === FORMAT && saved.version > VERSION) {
    throw new SoundLinksError(
      'newer-format',
      'This focus was saved by a later release. Upgrade Weblode to carry it on.',
    );
  }
  if (saved?.format !== FORMAT || !isIntact(saved)) {
    throw new SoundLinksError('malformed', 'This is not a saved focus, or it is damaged.');
  }
  if (saved.goal === goal) return saved;
  throw new SoundLinksError(
    'invalid-option',
    `This focus was saved for ${saved.goal}, not ${goal}.`,
  );
}

function parse(text: string): (Learning & { format: string; version: number }) | null {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

function isIntact({ lessons, weights, yields, found }: Learning): boolean {
  return (
    Number.isInteger(lessons) &&
    [weights, yields, found].every(Array.isArray) &&
    weights.every(
      (entry) => Number.isFinite(entry?.[1]?.[0]) && entry[1][1] >= 0 && entry[1][2] >= 0,
    ) &&
    [...yields, ...found].every((entry) => Number.isFinite(entry?.[1]))
  );
}
