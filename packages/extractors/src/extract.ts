import { type Document, type Hints, type ReadOptions, readDocument } from '@weblode/extract-core';
import { familyParsers } from './families.js';
import { type Input, openInput } from './input.js';

export interface ExtractOptions extends ReadOptions, Hints {}

export async function extract(input: Input, options: ExtractOptions = {}): Promise<Document> {
  const resource = await openInput(input, options);
  const parsers = [...(options.parsers ?? []), ...familyParsers];
  return readDocument(resource, { ...options, parsers }).finally(resource.close);
}
