import { createExtractorPool } from '@weblode/extractors';
import { type FileJob, type FileResult, readFile } from './read-file.js';

const extractor = createExtractorPool({ size: 1 });

export function read(job: FileJob): Promise<FileResult> {
  return readFile(extractor, job);
}
