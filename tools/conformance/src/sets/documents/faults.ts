import { type Document, ExtractError, type ExtractorPool } from '@weblode/extractors';
import { dataPath } from '../../data.js';

export interface Expected {
  file: string;
  family: string;
  mime: string;
  contains: string[];
  lacks?: string[];
  metadata: Record<string, string>;
  error?: string;
}

/** What was made of a file. `text` is its own and that of all the files in it. */
export type Outcome =
  | Pick<Document, 'mime' | 'metadata' | 'text'>
  | { mime: string | null; code: string; message: string };

export async function readWithLibrary(pool: ExtractorPool, { file }: Expected): Promise<Outcome> {
  try {
    const document = await pool.extract(dataPath('documents', 'files', file), { language: false });
    return { ...document, text: allText(document) };
  } catch (error) {
    if (!(error instanceof ExtractError)) throw error;
    return error;
  }
}

export function faultsOf(outcome: Outcome, expected: Expected): string[] {
  if ('code' in outcome) {
    if (outcome.code !== expected.error) return [`${outcome.code}: ${outcome.message}`];
    return faultsOfType(outcome.mime, expected);
  }
  if (expected.error) return [`no ${expected.error} error`];
  const text = collapse(outcome.text);
  const has = (phrase: string): boolean => text.includes(collapse(phrase));
  return [
    ...faultsOfType(outcome.mime, expected),
    ...expected.contains.filter((phrase) => !has(phrase)).map((phrase) => `misses "${phrase}"`),
    ...(expected.lacks ?? []).filter(has).map((phrase) => `has "${phrase}"`),
    ...Object.entries(expected.metadata).flatMap(([key, value]) => {
      const found = [outcome.metadata[key] ?? []].flat().map(collapse);
      return found.includes(collapse(value)) ? [] : [`${key} is [${found}], not "${value}"`];
    }),
  ];
}

function faultsOfType(mime: string | null, expected: Expected): string[] {
  return mime === expected.mime ? [] : [`type is ${mime}, not ${expected.mime}`];
}

export function allText({ text, embedded }: Document): string {
  return [text, ...embedded.map(allText)].join('\n');
}

export function collapse(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}
