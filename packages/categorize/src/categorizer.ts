import { type Calibration, confidenceOf } from './confidence.js';
import { assertIntact, assertInteger, CategorizeError } from './errors.js';
import { METHODS } from './methods/index.js';
import type { Model, Reason } from './methods/method.js';
import { resolveSettings, type Settings } from './settings.js';
import { loadTokenizer, TOKENIZER, type Tokenize } from './terms.js';

const FORMAT = 'weblode-categorizer';
const FORMAT_VERSION = 1;

export interface Category {
  readonly name: string;
  /** How many it was learned from. */
  readonly teachers: number;
}

export interface AnswerOptions {
  /** An ISO 639-1 code, for the text's stop words. */
  readonly language?: string | null;
  /** An answer that is less sure than this has no category. Default 0. */
  readonly minConfidence?: number;
  /** The most reasons to give. Default 0. */
  readonly reasons?: number;
}

export interface Answer {
  /** Null for a text without words, and under `minConfidence`. */
  readonly category: string | null;
  /** From 0 to 1: about the chance that the best category is right. */
  readonly confidence: number;
  /** For the best category, strongest first. */
  readonly reasons: Reason[];
}

export interface Categorizer {
  readonly settings: Settings;
  readonly categories: readonly Category[];
  categorize(text: string, options?: AnswerOptions): Answer;
  /** Plain JSON for `loadCategorizer`. */
  toJSON(): object;
}

interface Parts<ModelForm = Model> {
  readonly settings: Settings;
  readonly categories: readonly Category[];
  readonly calibration: Calibration;
  readonly model: ModelForm;
}

export function createCategorizer(parts: Parts, tokenize: Tokenize): Categorizer {
  const { settings, categories, calibration, model } = parts;
  return {
    settings,
    categories,
    categorize(text: string, options: AnswerOptions = {}): Answer {
      const { language, minConfidence = 0, reasons = 0 } = options;
      assertInteger('reasons', reasons, 0, Number.MAX_SAFE_INTEGER);
      if (!(minConfidence >= 0 && minConfidence <= 1)) {
        throw new CategorizeError('invalid-option', 'minConfidence must be from 0 to 1.');
      }
      const terms = tokenize(text, language);
      if (terms.numbers.length === 0) return { category: null, confidence: 0, reasons: [] };
      const judgement = model.judge(terms);
      const confidence = confidenceOf(judgement, calibration);
      return {
        category: confidence < minConfidence ? null : categories[judgement.best].name,
        confidence,
        reasons: reasons > 0 ? model.explain(terms, judgement.best, reasons) : [],
      };
    },
    toJSON: (): object => ({
      format: FORMAT,
      version: FORMAT_VERSION,
      tokenizer: TOKENIZER,
      ...parts,
      model: model.toJSON(),
    }),
  };
}

interface Saved extends Parts<unknown> {
  readonly format: string;
  readonly version: number;
  readonly tokenizer: string;
}

/**
 * Restores a categorizer from the parsed JSON of one. It answers exactly as the original did.
 *
 * @throws {CategorizeError} `malformed`, or `newer-format` if a later release saved it.
 */
export async function loadCategorizer(json: unknown): Promise<Categorizer> {
  const saved = (json ?? {}) as Saved;
  if (saved.format !== FORMAT || typeof saved.version !== 'number') {
    throw new CategorizeError('malformed', 'This is not a saved model of categories.');
  }
  if (saved.version > FORMAT_VERSION || saved.tokenizer !== TOKENIZER) {
    throw new CategorizeError(
      'newer-format',
      `A newer release saved this model (format version ${saved.version}, tokenizer ${saved.tokenizer}). Upgrade Weblode, or learn it again.`,
    );
  }
  const parts = restore(saved);
  return createCategorizer(parts, await loadTokenizer(parts.settings));
}

function restore(saved: Saved): Parts {
  try {
    const { categories, calibration } = saved;
    const settings = resolveSettings(saved.settings);
    assertIntact(
      categories.length >= 2 && categories.every(({ name }) => typeof name === 'string'),
    );
    assertIntact(calibration.sharpness > 0 && calibration.leastLikeness > 0);
    const model = METHODS[settings.method].restore(saved.model, settings, categories.length);
    return { settings, categories, calibration, model };
  } catch (cause) {
    const detail = cause instanceof Error && 'code' in cause ? ` ${cause.message}` : '';
    throw new CategorizeError('malformed', `The model is damaged.${detail}`, { cause });
  }
}
