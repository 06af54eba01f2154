import { pathToFileURL } from 'node:url';
import { ExtractError, type ExtractErrorCode, type ExtractorPool } from '@weblode/extractors';
import { type Prepared, prepare } from '../ingest/prepare.js';

export interface FileJob {
  path: string;
  revision: string;
  label?: string;
}

/** A failure is data, since an error's code would not survive the trip from a thread. */
export type FileResult =
  | { prepared: Prepared; warnings: string[] }
  | { error: { code: ExtractErrorCode; message: string } };

export async function readFile(
  extractor: ExtractorPool,
  { path, revision, label }: FileJob,
  signal?: AbortSignal,
): Promise<FileResult> {
  try {
    const document = await extractor.extract(path, { signal });
    const origin = { id: path, revision, label, baseUrl: pathToFileURL(path).href };
    const warnings = document.warnings.map(({ message }) => message);
    return { prepared: prepare(document, origin), warnings };
  } catch (error) {
    if (!(error instanceof ExtractError)) throw error;
    return { error: { code: error.code, message: error.message } };
  }
}
