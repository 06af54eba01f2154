import { createExtractorPool, type Document, ExtractError } from '@weblode/extractors';
import { dataPath, readJsonLines } from '../data.js';
import type { Score } from '../score.js';

interface Expected {
  file: string;
  family: string;
  mime: string;
  contains: string[];
  lacks?: string[];
  metadata: Record<string, string>;
  error?: string;
}

const TARGET = 204;

/** `DOCUMENTS=pdf,ole2` scores only those families, and with no target. */
export async function score(): Promise<Score[]> {
  const families = process.env.DOCUMENTS?.split(',');
  const samples = readJsonLines<Expected>('documents', 'expected.jsonl').filter(
    ({ family }) => families?.includes(family) ?? true,
  );
  const pool = createExtractorPool({ size: 1 });
  const details: string[] = [];
  for (const sample of samples) {
    const path = dataPath('documents', 'files', sample.file);
    const faults = await pool.extract(path, { language: false }).then(
      (document) => faultsOfDocument(document, sample),
      (error: unknown) => faultsOfError(error, sample),
    );
    if (faults.length > 0) details.push(`${sample.family} ${sample.file}: ${faults.join('; ')}`);
  }
  await pool.close();
  const name = `text, type and metadata all right, of ${samples.length}`;
  const value = samples.length - details.length;
  return [{ name, value, atLeast: families ? undefined : TARGET, details }];
}

function faultsOfDocument(document: Document, expected: Expected): string[] {
  if (expected.error) return [`no ${expected.error} error`];
  const text = collapse(allText(document));
  const has = (phrase: string): boolean => text.includes(collapse(phrase));
  return [
    ...faultsOfType(document.mime, expected),
    ...expected.contains.filter((phrase) => !has(phrase)).map((phrase) => `misses "${phrase}"`),
    ...(expected.lacks ?? []).filter(has).map((phrase) => `has "${phrase}"`),
    ...Object.entries(expected.metadata).flatMap(([key, value]) => {
      const found = [document.metadata[key] ?? []].flat().map(collapse);
      return found.includes(collapse(value)) ? [] : [`${key} is [${found}], not "${value}"`];
    }),
  ];
}

function faultsOfError(error: unknown, expected: Expected): string[] {
  if (!(error instanceof ExtractError)) throw error;
  if (error.code !== expected.error) return [`${error.code}: ${error.message}`];
  return faultsOfType(error.mime, expected);
}

function faultsOfType(mime: string | null, expected: Expected): string[] {
  return mime === expected.mime ? [] : [`type is ${mime}, not ${expected.mime}`];
}

function allText({ text, embedded }: Document): string {
  return [text, ...embedded.map(allText)].join('\n');
}

function collapse(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}
