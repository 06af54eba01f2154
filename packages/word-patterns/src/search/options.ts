import { WordPatternError } from '../errors.js';
import type { Token } from '../pattern.js';
import { MEASURES, type Measure } from './measures.js';

export interface SearchSettings {
  /** How many patterns to return. */
  readonly top: number;
  /** The most phrases in a pattern (d). */
  readonly phrases: number;
  /** The most words in a phrase (L). */
  readonly words: number;
  /** The most words between one phrase and the next (k). */
  readonly gap: number;
  /** The most tags in a pattern (t). Only segments with a context have any. */
  readonly tags: number;
  readonly measure: Measure;
  /** Whether a pattern must beat every one of its parts by the margin. */
  readonly productive: boolean;
  /** In per cent. */
  readonly margin: number;
  /** What is counted. A segment has the label and the weight of its document. */
  readonly unit: 'document' | 'segment';
  /** The search stops after examining about this many positions, and its result is not exact. */
  readonly budget: number;
  /** How patterns grow: `auto` is `scatter`, the faster way. The result is the same. */
  readonly method: 'auto' | 'scatter' | 'split-merge';
}

/** Every limit may be `Infinity`. */
export interface SearchOptions<Word extends Token = string> extends Partial<SearchSettings> {
  /** No phrase starts or ends with a stop word. By default there are none. */
  readonly isStopWord?: (word: Word) => boolean;
  /** A hidden word counts in gaps, but no phrase contains it. */
  readonly isHidden?: (word: Word) => boolean;
}

export const DEFAULT_SETTINGS: SearchSettings = Object.freeze({
  top: 20,
  phrases: 2,
  words: 5,
  gap: 10,
  tags: 2,
  measure: 'entropy',
  productive: true,
  margin: 25,
  unit: 'document',
  budget: 2e9,
  method: 'auto',
});

const LEAST = { top: 1, phrases: 1, words: 1, gap: 0, tags: 0, budget: 0 } as const;
const CHOICES = {
  measure: Object.keys(MEASURES),
  unit: ['document', 'segment'],
  method: ['auto', 'scatter', 'split-merge'],
} as const;

export function settingsOf(options: Partial<SearchSettings>): SearchSettings {
  const entries = Object.entries(DEFAULT_SETTINGS).map(([name, fallback]) => [
    name,
    options[name as keyof SearchSettings] ?? fallback,
  ]);
  const settings: SearchSettings = Object.fromEntries(entries);
  for (const [name, least] of Object.entries(LEAST)) {
    const value = settings[name as keyof typeof LEAST];
    if (value >= least && (Number.isInteger(value) || value === Infinity)) continue;
    refuse(name, value, `a whole number from ${least} up, or Infinity`);
  }
  for (const [name, choices] of Object.entries<readonly string[]>(CHOICES)) {
    const value = settings[name as keyof typeof CHOICES];
    if (!choices.includes(value)) refuse(name, value, `one of ${choices.join(', ')}`);
  }
  if (!(Number.isFinite(settings.margin) && settings.margin >= 0)) {
    refuse('margin', settings.margin, 'a percentage from 0 up');
  }
  return settings;
}

function refuse(name: string, value: unknown, expected: string): never {
  const message = `${name} must be ${expected}, not ${String(value)}.`;
  throw new WordPatternError('invalid-option', message);
}
