import {
  type Categorizer,
  createCategorizer,
  FORMAT,
  FORMAT_VERSION,
  type Parts,
} from './categorizer.js';
import { assertIntact, CategorizeError } from './errors.js';
import { METHODS } from './methods/index.js';
import { resolveSettings } from './settings.js';
import { loadTokenizer, TOKENIZER } from './terms.js';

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
