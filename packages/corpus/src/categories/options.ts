import type { Settings } from '@weblode/categorize';
import type { TaskOptions, Where } from '../corpus.js';
import { CorpusError } from '../errors.js';

export interface ListProblem {
  /** A `failed` line or address is left out, and the rest go on. */
  outcome: 'failed' | 'warning';
  /** Complete: it names the file and the line. */
  message: string;
}

/** `where` narrows the documents to categorise. What the lists name is fetched if not stored. */
export interface CategorizeOptions extends Partial<Settings>, Where, TaskOptions {
  /** The path of a table of labels and addresses. Default: the documents that have a label. */
  teachers?: string;
  /** The path of a list of addresses to categorise. Default: the documents without a label. */
  urls?: string;
  /** The path of a table of visitors and addresses. */
  visits?: string;
  /** The path of a saved model to use, in place of labelled examples. */
  model?: string;
  /** The path to save the model to. */
  save?: string;
  minConfidence?: number;
  /** `site` gives all the pages of a host one category. Default `page`. */
  by?: 'page' | 'site';
  /** The most reasons to give for each answer. Default 0. */
  reasons?: number;
  /** Milliseconds between requests to one host. */
  delay?: number;
  /** Let a listed URL redirect to any private address. */
  allowPrivate?: boolean;
  /** Request again the URLs that failed in an earlier run. */
  retry?: boolean;
  onProblem?: (problem: ListProblem) => void;
}

/** Catches what would otherwise fail, or be ignored, only after a long fetch. */
export function assertCoherent(options: CategorizeOptions): void {
  const { method = 'linear', by = 'page', minConfidence = 0, model } = options;
  const sizesSketches = options.hashes !== undefined || options.bits !== undefined;
  const faults: [boolean, string][] = [
    [by !== 'page' && by !== 'site', `by is "${by}". Use page or site.`],
    [!(minConfidence >= 0 && minConfidence <= 1), 'The least confidence must be from 0 to 1.'],
    [Boolean(model && options.teachers), 'Give labelled examples or a saved model, not both.'],
    [
      sizesSketches && method === 'linear' && !model,
      'Hashes and bits are settings of sketches. Choose the method sketch or nearest too.',
    ],
  ];
  const message = faults.find(([isFault]) => isFault)?.[1];
  if (message) throw new CorpusError('invalid-option', message);
}
